#include "config.h"

#include "ui/shell/hunch-window.h"

#include "core/hunch-day-watch.h"
#include "records/statistics/hunch-game-label.h"
#include "ui/compat/hunch-accessibility.h"
#include "ui/feedback/hunch-soundtrack.h"
#include "ui/play/hunch-clock-button.h"
#include "ui/shell/hunch-file-opener.h"
#include "ui/shell/hunch-input-guard.h"
#include "ui/shell/hunch-pad-input.h"
#include "ui/shell/hunch-window-actions.h"
#include "ui/shell/hunch-window-input.h"
#include "ui/shell/hunch-window-state.h"
#include "ui/widgets/hunch-closures.h"

#include <glib/gi18n.h>

/* In a narrower window the title needs the room of all window buttons but Close. */
#define NARROW_WIDTH 480

struct _HunchWindow
{
  AdwApplicationWindow parent_instance;

  HunchSoundtrack *soundtrack;
  HunchPadInput *pad_input;

  GMenuModel *main_menu;
  GtkMenuButton *menu_button;
  HunchNavigator *navigator;
};

G_DEFINE_FINAL_TYPE (HunchWindow, hunch_window, ADW_TYPE_APPLICATION_WINDOW)

/* The state is watched because allowing guesses changes the settings at the first move. */
static char *
describe_game (HunchWindow *self, HunchGame *game, HunchGameState state)
{
  return hunch_game_describe (game);
}

static char *
choose_window_buttons (HunchWindow *self, int width, gboolean maximized)
{
  g_autofree char *usual = NULL;
  GString *layout;

  if (maximized || width <= 0 || width >= NARROW_WIDTH)
    return NULL;

  g_object_get (gtk_settings_get_default (), "gtk-decoration-layout", &usual, NULL);
  layout = g_string_new (usual);
  g_string_replace (layout, "minimize", "", 0);
  g_string_replace (layout, "maximize", "", 0);
  return g_string_free (layout, FALSE);
}

static HunchGame *
get_game (HunchWindow *self, HunchSession *session)
{
  return session != NULL ? g_object_ref (hunch_session_get_game (session)) : NULL;
}

/* So that the menu, the clock and the shortcuts reach them. */
static void
offer_game_actions (HunchWindow *self)
{
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game",
                                  hunch_navigator_get_game_actions (self->navigator));
}

static gboolean
leave_side_page (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  HunchNavigator *navigator = HUNCH_WINDOW (widget)->navigator;

  if (hunch_navigator_get_views (navigator) != NULL)
    return FALSE;

  hunch_navigator_go_back (navigator);
  return TRUE;
}

static void
show_notice (HunchWindow *self, const char *text)
{
  /* A toast is cut to one line, and these must be read whole. */
  hunch_show_error (GTK_WIDGET (self), _ ("A Problem with Saved Games"), text);
}

/* After the first frame, which neither may hold up. */
static void
add_sound_and_pad (HunchWindow *self, GdkFrameClock *clock)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));
  GAction *sound_switch =
      application != NULL ? g_action_map_lookup_action (G_ACTION_MAP (application), "sound") : NULL;

  g_signal_handlers_disconnect_by_func (clock, add_sound_and_pad, self);
  if (sound_switch != NULL)
    {
      self->soundtrack =
          hunch_soundtrack_new (sound_switch, hunch_navigator_get_session (self->navigator));
      g_object_bind_property (self->navigator, "session", self->soundtrack, "session",
                              G_BINDING_DEFAULT);
    }

#if HAVE_MANETTE
  self->pad_input = hunch_pad_input_new (self->navigator, self->menu_button);
#endif
}

static void
build_menu (GtkMenuButton *button, gpointer data)
{
  if (gtk_menu_button_get_popover (button) != NULL)
    return;

  gtk_menu_button_set_menu_model (button, HUNCH_WINDOW (data)->main_menu);
  hunch_accessibility_mend (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

static void
hunch_window_realize (GtkWidget *widget)
{
  HunchNavigator *navigator = HUNCH_WINDOW (widget)->navigator;

  /* Only now, as a launch straight into a game has no need of it. */
  if (hunch_page_stack_get_top (hunch_navigator_get_pages (navigator)) == NULL)
    hunch_navigator_show_home (navigator);

  GTK_WIDGET_CLASS (hunch_window_parent_class)->realize (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                           G_CALLBACK (add_sound_and_pad), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
hunch_window_dispose (GObject *object)
{
  HunchWindow *self = HUNCH_WINDOW (object);

  g_clear_object (&self->soundtrack);
  g_clear_object (&self->pad_input);

  G_OBJECT_CLASS (hunch_window_parent_class)->dispose (object);
}

static void
hunch_window_class_init (HunchWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_window_dispose;
  widget_class->realize = hunch_window_realize;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_side_page, NULL);

  g_type_ensure (HUNCH_TYPE_CLOCK_BUTTON);
  g_type_ensure (HUNCH_TYPE_NAVIGATOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/shell/hunch-window.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, HunchWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, HunchWindow, navigator);
  gtk_widget_class_bind_template_callback (widget_class, describe_game);
  gtk_widget_class_bind_template_callback (widget_class, get_game);
  gtk_widget_class_bind_template_callback (widget_class, choose_window_buttons);
  gtk_widget_class_bind_template_callback (widget_class, offer_game_actions);
  hunch_closures_add (widget_class);
}

static void
hunch_window_init (HunchWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self, NULL);
  hunch_accessibility_mend (GTK_WIDGET (self));
  hunch_window_actions_add (G_ACTION_MAP (self), self->navigator);
  hunch_window_input_add (GTK_WINDOW (self), self->navigator, self->menu_button);
  hunch_input_guard_add (GTK_WINDOW (self), self->navigator);
  g_signal_connect (self, "notify::is-active", hunch_day_watch_check_default, NULL);
  hunch_open_dropped_files (self->navigator,
                            adw_application_window_get_content (ADW_APPLICATION_WINDOW (self)));
}

HunchWindow *
hunch_window_new (GtkApplication *application, HunchRecords *records)
{
  HunchWindow *self = g_object_new (HUNCH_TYPE_WINDOW, "application", application, NULL);

  hunch_window_state_keep (GTK_WINDOW (self));
  hunch_navigator_set_records (self->navigator, records);
  g_signal_connect_object (records, "notice", G_CALLBACK (show_notice), self, G_CONNECT_SWAPPED);
  return self;
}

HunchNavigator *
hunch_window_get_navigator (HunchWindow *self)
{
  return self->navigator;
}
