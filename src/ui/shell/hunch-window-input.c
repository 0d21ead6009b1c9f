/* Sees that keys reach the game in a HunchWindow, whatever was clicked last. */

#include "ui/compat/hunch-drag.h"
#include "ui/compat/hunch-shortcuts.h"
#include "ui/shell/hunch-window-private.h"

#define BACK_BUTTON 8

static gboolean
is_menu_open (HunchWindow *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (self->menu_button)));
}

static gboolean
activate_by_position (HunchWindow *self, const HunchKey *key)
{
  return key->latin != 0 && (gunichar) key->latin != key->character && !hunch_key_is_plain (key) &&
         hunch_shortcuts_activate (GTK_WINDOW (self), key->latin, key->modifiers);
}

static gboolean
on_key_pressed (HunchWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  HunchGamePage *page = hunch_window_get_game_page (self);
  HunchKey key = hunch_key_from_event (keyval, keycode, state);

  if (is_menu_open (self))
    return GDK_EVENT_PROPAGATE;

  return (page != NULL && hunch_game_page_handle_key (page, &key)) ||
         activate_by_position (self, &key);
}

static void
on_key_released (HunchWindow *self, guint keyval, guint keycode, GdkModifierType state)
{
  HunchGamePage *page = hunch_window_get_game_page (self);
  HunchKey key = hunch_key_from_event (keyval, keycode, state);

  if (page != NULL)
    hunch_game_page_release_key (page, &key);
}

static void
refocus_game (HunchWindow *self)
{
  HunchGamePage *page = hunch_window_get_game_page (self);

  if (page != NULL && hunch_game_page_get_game_in_view (page) != NULL && !is_menu_open (self))
    gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
on_button_pressed (HunchWindow *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  if (gtk_gesture_single_get_current_button (click) != BACK_BUTTON)
    {
      refocus_game (self);
      return;
    }

  /* Some controls take any button, even on a page that has just been hidden. */
  gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
  hunch_window_go_back (self);
}

void
hunch_window_add_input (HunchWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_button_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);

  hunch_drag_guard_window (GTK_WINDOW (self));
  g_signal_connect_object (gtk_menu_button_get_popover (self->menu_button), "closed",
                           G_CALLBACK (refocus_game), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
