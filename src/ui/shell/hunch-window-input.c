#include "ui/shell/hunch-window-input.h"

#include "ui/compat/hunch-drag.h"
#include "ui/compat/hunch-quick-click.h"
#include "ui/compat/hunch-shortcuts.h"

#define BACK_BUTTON 8

/* It lives as long as the window. */
typedef struct
{
  GtkWindow *window;
  HunchNavigator *navigator;
  GtkMenuButton *menu_button;
} Input;

static gboolean
is_menu_open (Input *self)
{
  GtkPopover *menu = gtk_menu_button_get_popover (self->menu_button);

  return menu != NULL && gtk_widget_get_visible (GTK_WIDGET (menu));
}

static gboolean
activate_by_position (Input *self, const HunchKey *key)
{
  return key->latin != 0 && (gunichar) key->latin != key->character && !hunch_key_is_plain (key) &&
         hunch_shortcuts_activate (self->window, key->latin, key->modifiers);
}

static gboolean
on_key_pressed (Input *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  HunchGamePage *page = hunch_navigator_get_game_page (self->navigator);
  HunchKey key = hunch_key_from_event (gtk_event_controller_get_current_event (keys));

  if (is_menu_open (self))
    return GDK_EVENT_PROPAGATE;

  return (page != NULL && hunch_game_page_press_key (page, &key)) ||
         activate_by_position (self, &key);
}

static void
on_key_released (Input *self,
                 guint keyval,
                 guint keycode,
                 GdkModifierType state,
                 GtkEventController *keys)
{
  HunchGamePage *page = hunch_navigator_get_game_page (self->navigator);
  HunchKey key = hunch_key_from_event (gtk_event_controller_get_current_event (keys));

  if (page != NULL)
    hunch_game_page_release_key (page, &key);
}

static void
refocus_game (Input *self)
{
  HunchGamePage *page = hunch_navigator_get_game_page (self->navigator);

  if (page != NULL && !is_menu_open (self))
    gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
watch_menu (Input *self)
{
  GtkPopover *menu = gtk_menu_button_get_popover (self->menu_button);

  if (menu != NULL)
    g_signal_connect_data (menu, "closed", G_CALLBACK (refocus_game), self, NULL,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_button_pressed (Input *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  if (gtk_gesture_single_get_current_button (click) != BACK_BUTTON)
    {
      refocus_game (self);
      return;
    }

  /* Some controls take any button, even on a page that has just been hidden. */
  gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
  hunch_navigator_go_back (self->navigator);
}

void
hunch_window_input_add (GtkWindow *window, HunchNavigator *navigator, GtkMenuButton *menu_button)
{
  Input *self = g_new (Input, 1);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  *self = (Input){ window, navigator, menu_button };
  g_object_set_data_full (G_OBJECT (window), "hunch-input", self, g_free);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self->window), keys);

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_button_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->window), click);

  hunch_drag_guard_window (self->window);
  hunch_quick_click_guard (self->window);
  g_signal_connect_swapped (menu_button, "notify::popover", G_CALLBACK (watch_menu), self);
}
