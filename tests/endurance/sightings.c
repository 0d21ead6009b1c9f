#include "config.h"

#include "sightings.h"

#include "ui/minehunter/hunch-field-view.h"

const Interruption interruptions[] = {
  { "<Control>n", "game.new" },
  { "<Alt>Left", "win.back" },
  { "<Control>q", "app.quit" },
};

static const char *const busy_names[N_BUSY_STATES] = { "a drag", "an animation", "a solver run" };

static const char *const toolkit_screens[] = { "GtkPopoverMenu", "AdwMessageDialog",
                                               "AdwAboutWindow", "AdwWindow", "GtkDragIcon" };

static const char *const game_sights[N_GAME_SIGHTS] = { "playing", "paused", "drop",  "advice",
                                                        "won",     "lost",   "review" };

static Sightings *sightings;
static HunchWindow *watched;
static GtkDragSource *drag_source;
static HunchFieldView *field_view;

static HunchGamePage *
get_page (void)
{
  return watched != NULL ? hunch_navigator_get_game_page (hunch_window_get_navigator (watched))
                         : NULL;
}

static guint *
get_game_counts (HunchGamePage *page)
{
  return hunch_session_view_get_views (page)->kind == HUNCH_GAME_KIND_MINEHUNTER
             ? sightings->minehunter
             : sightings->mastermind;
}

static gboolean
has_just_drawn (GtkWidget *widget)
{
  const gint64 two_frames = G_USEC_PER_SEC / 30;
  GdkFrameTimings *last = gdk_frame_clock_get_current_timings (gtk_widget_get_frame_clock (widget));

  return last != NULL &&
         g_get_monotonic_time () - gdk_frame_timings_get_frame_time (last) < two_frames;
}

gboolean
sightings_is_busy (BusyState state)
{
  HunchGamePage *page = get_page ();

  if (page == NULL || !gtk_widget_get_mapped (GTK_WIDGET (page)))
    return FALSE;
  if (state == BUSY_DRAGGING)
    return drag_source != NULL && gtk_drag_source_get_drag (drag_source) != NULL;
  if (state == BUSY_ANIMATING)
    return field_view != NULL && has_just_drawn (GTK_WIDGET (page));

  return hunch_worker_get_busy (hunch_session_get_worker (hunch_session_view_get_session (page)));
}

gboolean
sightings_lack_review (HunchGamePage *page)
{
  return get_game_counts (page)[SIGHT_REVIEW] == 0;
}

static void
look_at_game (HunchGamePage *page)
{
  HunchSession *session = hunch_session_view_get_session (page);
  HunchReplay *replay = hunch_session_get_replay (session);
  HunchGame *game = hunch_session_get_game (session);
  guint *counts = get_game_counts (page);

  counts[SIGHT_REVIEW] += replay != NULL && hunch_replay_get_ready (replay);
  if (replay != NULL)
    return;

  counts[SIGHT_PLAYING] += hunch_game_get_state (game) == HUNCH_GAME_STATE_PLAYING;
  counts[SIGHT_WON] += hunch_game_get_state (game) == HUNCH_GAME_STATE_WON;
  counts[SIGHT_LOST] += hunch_game_get_state (game) == HUNCH_GAME_STATE_LOST;
  counts[SIGHT_PAUSED] += hunch_game_get_paused (game);
  counts[SIGHT_ADVICE] += hunch_coach_get_step (hunch_session_get_coach (session)) > 0;
}

void
sightings_count_interruption (guint index)
{
  for (BusyState state = 0; state < N_BUSY_STATES; state++)
    sightings->interruptions[state][index] += sightings_is_busy (state);
}

static void
look_at_key (GdkEvent *event)
{
  g_autofree char *key =
      gtk_accelerator_name (gdk_key_event_get_keyval (event), gdk_event_get_modifier_state (event));

  for (guint i = 0; i < N_INTERRUPTIONS; i++)
    if (g_str_equal (key, interruptions[i].key))
      sightings_count_interruption (i);
}

static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS)
    look_at_key (event);
  if ((type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS) && get_page () != NULL)
    look_at_game (get_page ());

  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_any_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);

  sightings->n_presses +=
      type == GDK_BUTTON_PRESS || (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event));
  return TRUE;
}

static void
look_at_widget (GtkWidget *widget)
{
  if (HUNCH_IS_FIELD_VIEW (widget))
    g_set_weak_pointer (&field_view, HUNCH_FIELD_VIEW (widget));

  for (guint i = 0; i < sightings->n_widgets; i++)
    sightings->widgets[i].n_seen +=
        g_str_equal (G_OBJECT_TYPE_NAME (widget), sightings->widgets[i].type_name);
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  look_at_widget (g_value_get_object (values));
  return TRUE;
}

static gboolean
on_drag_begin (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_set_weak_pointer (&drag_source, g_value_get_object (values));
  return TRUE;
}

static gboolean
on_drop (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  if (get_page () != NULL)
    get_game_counts (get_page ())[SIGHT_DROP]++;

  return TRUE;
}

static void
hook (GType type, const char *signal, GSignalEmissionHook callback)
{
  g_type_class_unref (g_type_class_ref (type));
  g_signal_add_emission_hook (g_signal_lookup (signal, type), 0, callback, NULL, NULL);
}

static void
look_for (Sightings *self, const char *type_name, gboolean is_screen)
{
  WatchedWidget *widget;

  g_assert_cmpuint (self->n_widgets, <, MAX_WATCHED_WIDGETS);
  widget = &self->widgets[self->n_widgets++];
  g_strlcpy (widget->type_name, type_name, sizeof widget->type_name);
  widget->is_screen = is_screen;
}

static void
look_for_template (Sightings *self, const char *path)
{
  g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
  g_auto (GStrv) parts =
      g_regex_split_simple ("<template class=\"(\\w+)\"", g_bytes_get_data (text, NULL), 0, 0);

  if (parts[1] != NULL)
    look_for (self, parts[1], g_regex_match_simple ("(Page|Start|Dialog|Strip)$", parts[1], 0, 0));
}

void
sightings_init (Sightings *self)
{
  g_auto (GStrv) folders = g_resources_enumerate_children (RESOURCE_PATH "/ui", 0, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (toolkit_screens); i++)
    look_for (self, toolkit_screens[i], TRUE);

  for (guint i = 0; folders[i] != NULL; i++)
    {
      g_autofree char *folder = g_strconcat (RESOURCE_PATH "/ui/", folders[i], NULL);
      g_auto (GStrv) files = g_resources_enumerate_children (folder, 0, NULL);

      for (guint j = 0; files[j] != NULL; j++)
        {
          g_autofree char *path = g_strconcat (folder, files[j], NULL);

          look_for_template (self, path);
        }
    }

  g_assert_cmpuint (self->n_widgets, >, G_N_ELEMENTS (toolkit_screens));
}

void
sightings_watch (Sightings *self, HunchWindow *window)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  sightings = self;
  g_set_weak_pointer (&watched, window);
  look_at_widget (GTK_WIDGET (window));
  hook (GDK_TYPE_SURFACE, "event", on_any_event);
  hook (GTK_TYPE_WIDGET, "map", on_map);
  hook (GTK_TYPE_DRAG_SOURCE, "drag-begin", on_drag_begin);
  hook (GTK_TYPE_DROP_TARGET, "drop", on_drop);

  /* The controller that was added last hears first. */
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect (events, "event", G_CALLBACK (on_event), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}

static gboolean
has_no_zero (const guint *counts, guint n_counts)
{
  for (guint i = 0; i < n_counts; i++)
    if (counts[i] == 0)
      return FALSE;

  return TRUE;
}

static gboolean
covers_widgets (const Sightings *self, gboolean screens_only)
{
  for (guint i = 0; i < self->n_widgets; i++)
    if (self->widgets[i].n_seen == 0 && (self->widgets[i].is_screen || !screens_only))
      return FALSE;

  return TRUE;
}

static gboolean
covers_game (const guint *counts)
{
  return counts[SIGHT_PLAYING] > 0 && counts[SIGHT_ADVICE] > 0 &&
         counts[SIGHT_WON] + counts[SIGHT_LOST] > 0 && counts[SIGHT_REVIEW] > 0;
}

gboolean
sightings_cover_every_screen (const Sightings *self)
{
  return covers_widgets (self, TRUE) && covers_game (self->mastermind) &&
         covers_game (self->minehunter);
}

gboolean
sightings_are_complete (const Sightings *self)
{
  for (BusyState state = 0; state < N_BUSY_STATES; state++)
    if (!has_no_zero (self->interruptions[state], N_INTERRUPTIONS))
      return FALSE;

  return covers_widgets (self, FALSE) && has_no_zero (self->mastermind, N_GAME_SIGHTS) &&
         has_no_zero (self->minehunter, N_GAME_SIGHTS);
}

void
sightings_report (const Sightings *self)
{
  g_test_message ("presses of keys and buttons that arrived: %u", self->n_presses);
  for (guint i = 0; i < self->n_widgets; i++)
    g_test_message ("%s: %u", self->widgets[i].type_name, self->widgets[i].n_seen);
  for (guint i = 0; i < N_GAME_SIGHTS; i++)
    g_test_message ("%s: %u in Mastermind, %u in Minehunter", game_sights[i], self->mastermind[i],
                    self->minehunter[i]);
  for (BusyState state = 0; state < N_BUSY_STATES; state++)
    for (guint i = 0; i < N_INTERRUPTIONS; i++)
      g_test_message ("%s during %s: %u", interruptions[i].action, busy_names[state],
                      self->interruptions[state][i]);
}
