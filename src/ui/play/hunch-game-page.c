/* The widget, its live game and its keys. The rest is in hunch-game-page-*.c. */

#include "config.h"

#include "ui/compat/hunch-accessibility.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/play/hunch-game-page-private.h"
#include "ui/play/hunch-play-area.h"
#include "ui/widgets/hunch-widget-utils.h"

enum
{
  PROP_RECORDS = 1,
  PROP_GAME_IN_VIEW,
  PROP_BOARD,
  PROP_BACKDROP,
  PROP_ENDING_ACTIONS,
  PROP_REVIEW_CHART,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (HunchGamePage, hunch_game_page, HUNCH_TYPE_CONTAINER)

HunchGamePagePrivate *
hunch_game_page_get_private (HunchGamePage *self)
{
  return hunch_game_page_get_instance_private (self);
}

gboolean
hunch_game_page_is_playing (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  return priv->game != NULL && !priv->at_start && priv->reviewed == NULL;
}

GtkWidget *
hunch_game_page_get_start (HunchGamePage *self)
{
  AdwBin *slot = hunch_game_page_get_private (self)->start_slot;

  if (adw_bin_get_child (slot) == NULL)
    {
      adw_bin_set_child (slot, g_object_new (HUNCH_GAME_PAGE_GET_CLASS (self)->start_type, NULL));
      hunch_accessibility_mend (adw_bin_get_child (slot));
    }

  return adw_bin_get_child (slot);
}

static void
update_attendance (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean attended = gtk_widget_get_mapped (widget) && hunch_game_page_is_playing (self) &&
                      gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget)));

  if (priv->game != NULL)
    hunch_game_set_attended (priv->game, attended);
  if (!attended)
    hunch_game_page_release_key (self, NULL);
}

static HunchPanelView
choose_panel_view (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  if (priv->job != NULL && priv->job_is_slow)
    return HUNCH_PANEL_PROGRESS;
  if (priv->review_is_ready)
    return HUNCH_PANEL_REVIEW;
  if (priv->game == NULL || priv->review_is_from_history || hunch_game_get_paused (priv->game))
    return HUNCH_PANEL_NOTHING;
  if (hunch_game_is_over (priv->game))
    return HUNCH_PANEL_ENDING;

  return priv->coach_is_open ? HUNCH_PANEL_ADVICE : HUNCH_PANEL_NOTHING;
}

void
hunch_game_page_update (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  gboolean playing = hunch_game_page_is_playing (self);
  gboolean paused = playing && hunch_game_get_paused (priv->game);
  HunchGame *game_in_view = playing ? priv->game : NULL;
  HunchPanelView view = choose_panel_view (self);

  gtk_stack_set_visible_child_name (priv->screens,
                                    playing || priv->reviewed != NULL ? "play" : "start");
  gtk_stack_set_visible_child_name (priv->board_stack, paused ? "paused" : "board");
  gtk_widget_set_visible (priv->panel_scroller, view != HUNCH_PANEL_NOTHING);
  gtk_widget_set_vexpand (priv->panel_scroller, priv->review_is_ready);
  hunch_game_panel_show (priv->panel, view);

  hunch_game_page_update_actions (self);
  update_attendance (self);
  if (g_set_object (&priv->game_in_view, game_in_view))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME_IN_VIEW]);
}

static GtkWidget *
get_focus_target (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  if (hunch_game_page_is_playing (self) && hunch_game_get_paused (priv->game))
    return priv->resume_button;
  if (hunch_game_page_is_playing (self) || priv->reviewed != NULL)
    return HUNCH_GAME_PAGE_GET_CLASS (self)->get_focus_target (self);

  return hunch_game_page_get_start (self);
}

static gboolean
hunch_game_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_focus_target (HUNCH_GAME_PAGE (widget)));
}

void
hunch_game_page_focus_board (HunchGamePage *self)
{
  if (gtk_widget_get_child_visible (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
hunch_game_page_set_status (HunchGamePage *self, const char *text)
{
  GtkLabel *label = hunch_game_page_get_private (self)->status_label;

  gtk_label_set_text (label, text);
  hunch_widget_set_css_class (GTK_WIDGET (label), "empty", *text == '\0');
}

static gboolean
release_status (gpointer data)
{
  hunch_game_page_get_private (data)->status_source = 0;
  return G_SOURCE_REMOVE;
}

void
hunch_game_page_say (HunchGamePage *self, const char *text)
{
  hunch_speak (GTK_WIDGET (self), text);
}

void
hunch_game_page_tell (HunchGamePage *self, const char *text)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  hunch_game_page_set_status (self, text);
  hunch_game_page_say (self, text);

  /* The change that this text is about may not have been signalled yet, and must not clear it. */
  if (priv->status_source == 0)
    priv->status_source = g_idle_add_full (G_PRIORITY_HIGH, release_status, self, NULL);
}

static void
on_game_changed (HunchGamePage *self)
{
  if (hunch_game_page_get_private (self)->status_source == 0)
    hunch_game_page_set_status (self, "");

  hunch_game_page_update_actions (self);
}

static void
on_game_paused (HunchGamePage *self)
{
  hunch_game_page_update (self);
  hunch_game_page_focus_board (self);
}

static void
on_game_finished (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  g_autofree char *details = NULL;
  g_autofree char *heading = HUNCH_GAME_PAGE_GET_CLASS (self)->describe_ending (self, &details);

  hunch_game_panel_set_ending (priv->panel, priv->game, heading, details);

  /* The focus stays on the board, so that one more press of Space skips nothing. */
  hunch_game_page_close_coach (self);
  hunch_game_page_update (self);
  hunch_game_page_focus_board (self);
  hunch_game_page_say (self, heading);
  hunch_game_page_say (self, details);
}

static void
put_panel_away (HunchGamePage *self)
{
  hunch_game_page_get_private (self)->review_is_from_history = FALSE;
  hunch_game_page_close_review (self);
  hunch_game_page_close_coach (self);
}

static void
set_game (HunchGamePage *self, HunchGame *game)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  if (priv->game != NULL)
    hunch_game_set_attended (priv->game, FALSE);

  g_signal_group_set_target (priv->game_signals, NULL);
  g_set_object (&priv->game, game);
  priv->warned = FALSE;
  hunch_game_page_set_status (self, "");

  /* The records hear of an ending first, and the board speaks of the last move before the page
   * speaks of the ending. */
  if (hunch_records_has_met_layout (priv->records, game))
    hunch_game_mark_retry (game);
  hunch_records_track (priv->records, game);
  HUNCH_GAME_PAGE_GET_CLASS (self)->show_game (self, game);
  g_signal_group_set_target (priv->game_signals, game);
}

void
hunch_game_page_start_game (HunchGamePage *self, HunchGame *game)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  g_return_if_fail (G_TYPE_CHECK_INSTANCE_TYPE (game, HUNCH_GAME_PAGE_GET_CLASS (self)->game_type));

  put_panel_away (self);
  priv->at_start = FALSE;
  if (game != priv->game)
    set_game (self, game);
  hunch_game_page_update (self);
  hunch_game_page_focus_board (self);

  /* A puzzle's first cell may clear its whole field. */
  if (hunch_game_is_over (game))
    on_game_finished (self);
}

void
hunch_game_page_show_start (HunchGamePage *self)
{
  put_panel_away (self);
  hunch_game_page_get_start (self);
  hunch_game_page_get_private (self)->at_start = TRUE;
  hunch_game_page_update (self);
  hunch_game_page_focus_board (self);
}

void
hunch_game_page_enter (HunchGamePage *self)
{
  g_autoptr (HunchGame) game = hunch_records_load_last_game (
      hunch_game_page_get_private (self)->records,
      hunch_game_kind_from_type (HUNCH_GAME_PAGE_GET_CLASS (self)->game_type));

  if (game != NULL)
    hunch_game_page_start_game (self, game);
  else
    hunch_game_page_show_start (self);
}

HunchGame *
hunch_game_page_get_game (HunchGamePage *self)
{
  return hunch_game_page_get_private (self)->game;
}

HunchGame *
hunch_game_page_get_game_in_view (HunchGamePage *self)
{
  return hunch_game_page_get_private (self)->game_in_view;
}

gboolean
hunch_game_page_handle_key (HunchGamePage *self, const HunchKey *key)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean activates = key->keyval == GDK_KEY_space || key->keyval == GDK_KEY_Return;

  if (key->keyval == GDK_KEY_Escape &&
      (priv->reviewed != NULL || priv->coach_is_open || priv->job != NULL))
    return gtk_widget_activate_action (GTK_WIDGET (self), "game.dismiss", NULL);
  if (priv->reviewed != NULL)
    return hunch_game_page_handle_review_key (self, key);

  if (!hunch_game_page_is_playing (self) || hunch_game_get_paused (priv->game))
    return FALSE;
  /* A player who has yet to notice the end must not walk the focus on to Play Again. */
  if (hunch_game_is_over (priv->game))
    return focus == get_focus_target (self) && hunch_key_is_arrow (key);
  if (activates && focus != NULL && focus != get_focus_target (self) &&
      gtk_widget_is_sensitive (focus))
    return FALSE;
  if (!HUNCH_GAME_PAGE_GET_CLASS (self)->key_pressed (self, key))
    return FALSE;

  hunch_game_page_focus_board (self);
  return TRUE;
}

void
hunch_game_page_release_key (HunchGamePage *self, const HunchKey *key)
{
  HunchGamePageClass *klass = HUNCH_GAME_PAGE_GET_CLASS (self);

  if (klass->key_released != NULL)
    klass->key_released (self, key);
}

static void
hunch_game_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hunch_game_page_parent_class)->map (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "notify::is-active",
                           G_CALLBACK (update_attendance), widget, G_CONNECT_SWAPPED);
  update_attendance (HUNCH_GAME_PAGE (widget));
}

static void
hunch_game_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hunch_game_page_parent_class)->unmap (widget);

  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), update_attendance, widget);
  update_attendance (HUNCH_GAME_PAGE (widget));
}

static void
hunch_game_page_dispose (GObject *object)
{
  HunchGamePage *self = HUNCH_GAME_PAGE (object);
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  hunch_game_page_abandon_job (self);
  g_clear_handle_id (&priv->status_source, g_source_remove);
  g_clear_object (&priv->game_signals);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->game);
  g_clear_object (&priv->game_in_view);
  g_clear_object (&priv->offered);
  g_clear_object (&priv->reviewed);
  g_clear_object (&priv->records);

  G_OBJECT_CLASS (hunch_game_page_parent_class)->dispose (object);
}

static void
hunch_game_page_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchGamePage *self = HUNCH_GAME_PAGE (object);

  switch (prop_id)
    {
    case PROP_GAME_IN_VIEW:
      g_value_set_object (value, hunch_game_page_get_game_in_view (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_game_page_set_property (GObject *object,
                              guint prop_id,
                              const GValue *value,
                              GParamSpec *pspec)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (HUNCH_GAME_PAGE (object));

  switch (prop_id)
    {
    case PROP_RECORDS:
      priv->records = g_value_dup_object (value);
      break;
    case PROP_BOARD:
      hunch_widget_fill_slot (priv->board_slot, g_value_get_object (value));
      break;
    case PROP_BACKDROP:
      hunch_widget_fill_slot (priv->backdrop_slot, g_value_get_object (value));
      break;
    case PROP_ENDING_ACTIONS:
      hunch_game_panel_set_ending_actions (priv->panel, g_value_get_object (value));
      break;
    case PROP_REVIEW_CHART:
      hunch_game_panel_set_review_chart (priv->panel, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  properties[PROP_RECORDS] = g_param_spec_object ("records", NULL, NULL, HUNCH_TYPE_RECORDS,
                                                  writable | G_PARAM_CONSTRUCT_ONLY);
  properties[PROP_GAME_IN_VIEW] =
      g_param_spec_object ("game-in-view", NULL, NULL, HUNCH_TYPE_GAME, readable);
  properties[PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_BACKDROP] =
      g_param_spec_object ("backdrop", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_ENDING_ACTIONS] =
      g_param_spec_object ("ending-actions", NULL, NULL, GTK_TYPE_WIDGET, writable);
  properties[PROP_REVIEW_CHART] =
      g_param_spec_object ("review-chart", NULL, NULL, GTK_TYPE_WIDGET, writable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
hunch_game_page_class_init (HunchGamePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = hunch_game_page_dispose;
  object_class->get_property = hunch_game_page_get_property;
  object_class->set_property = hunch_game_page_set_property;
  widget_class->map = hunch_game_page_map;
  widget_class->unmap = hunch_game_page_unmap;
  widget_class->grab_focus = hunch_game_page_grab_focus;

  install_properties (object_class);
  g_signal_new ("review-closed", HUNCH_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (HUNCH_TYPE_GAME_PANEL);
  g_type_ensure (HUNCH_TYPE_PLAY_AREA);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-game-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, HunchGamePage, backdrop_slot);
  gtk_widget_class_bind_template_child_private (widget_class, HunchGamePage, screens);
  gtk_widget_class_bind_template_child_private (widget_class, HunchGamePage, start_slot);
  gtk_widget_class_bind_template_child_private (widget_class, HunchGamePage, board_stack);
  gtk_widget_class_bind_template_child_private (widget_class, HunchGamePage, board_slot);
  gtk_widget_class_bind_template_child_private (widget_class, HunchGamePage, resume_button);
  gtk_widget_class_bind_template_child_private (widget_class, HunchGamePage, status_label);
  gtk_widget_class_bind_template_child_private (widget_class, HunchGamePage, panel);
  gtk_widget_class_bind_template_child_private (widget_class, HunchGamePage, panel_scroller);
}

static void
hunch_game_page_init (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_game_page_add_actions (self);
  g_signal_connect_object (hunch_game_panel_get_review_step (priv->panel), "value-changed",
                           G_CALLBACK (hunch_game_page_show_review_step), self, G_CONNECT_SWAPPED);

  priv->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_swapped (priv->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_group_connect_swapped (priv->game_signals, "notify::paused", G_CALLBACK (on_game_paused),
                                  self);
  g_signal_group_connect_swapped (priv->game_signals, "finished", G_CALLBACK (on_game_finished),
                                  self);
}
