#include "ui/pad/hunch-pad-navigation.h"

#include "ui/compat/hunch-key-bindings.h"

static void
press (GtkWidget *focus, guint keyval)
{
  hunch_key_bindings_activate (focus, keyval, 0);
}

static void
tab (GtkWidget *focus, gboolean forward)
{
  hunch_key_bindings_activate (focus, GDK_KEY_Tab, forward ? 0 : GDK_SHIFT_MASK);
}

static gboolean
can_scroll (GtkScrolledWindow *scroller, HunchPadButton direction)
{
  GtkAdjustment *place = gtk_scrolled_window_get_vadjustment (scroller);
  double top = gtk_adjustment_get_value (place);

  return direction == HUNCH_PAD_UP
             ? top > gtk_adjustment_get_lower (place)
             : top + gtk_adjustment_get_page_size (place) < gtk_adjustment_get_upper (place);
}

static void
move (GtkWidget *focus, HunchPadButton direction)
{
  static const guint arrows[] = {
    [HUNCH_PAD_LEFT] = GDK_KEY_Left,
    [HUNCH_PAD_RIGHT] = GDK_KEY_Right,
    [HUNCH_PAD_UP] = GDK_KEY_Up,
    [HUNCH_PAD_DOWN] = GDK_KEY_Down,
  };
  GtkWidget *spin_button = gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON);
  gboolean vertical = direction == HUNCH_PAD_UP || direction == HUNCH_PAD_DOWN;
  HunchPadButton towards_plus =
      gtk_widget_get_direction (focus) == GTK_TEXT_DIR_RTL ? HUNCH_PAD_LEFT : HUNCH_PAD_RIGHT;

  /* These would keep all four arrows, and with them the focus. */
  if (vertical && (GTK_IS_EDITABLE (focus) || GTK_IS_RANGE (focus)))
    tab (focus, direction == HUNCH_PAD_DOWN);
  else if (spin_button != NULL)
    press (spin_button, direction == towards_plus ? GDK_KEY_Up : GDK_KEY_Down);
  else if (vertical && GTK_IS_SCROLLED_WINDOW (focus) &&
           can_scroll (GTK_SCROLLED_WINDOW (focus), direction))
    hunch_key_bindings_activate (focus, arrows[direction], GDK_CONTROL_MASK);
  else
    press (focus, arrows[direction]);
}

void
hunch_pad_navigate (GtkWindow *window, HunchPadButton button)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus == NULL)
    focus = GTK_WIDGET (window);

  switch (button)
    {
    case HUNCH_PAD_LEFT:
    case HUNCH_PAD_RIGHT:
    case HUNCH_PAD_UP:
    case HUNCH_PAD_DOWN:
      move (focus, button);
      break;
    case HUNCH_PAD_LEFT_SHOULDER:
    case HUNCH_PAD_RIGHT_SHOULDER:
      tab (focus, button == HUNCH_PAD_RIGHT_SHOULDER);
      break;
    case HUNCH_PAD_A:
      press (focus, GTK_IS_EDITABLE (focus) ? GDK_KEY_Return : GDK_KEY_space);
      break;
    case HUNCH_PAD_B:
      if (GTK_IS_POPOVER (gtk_widget_get_native (focus)))
        gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (focus)));
      else
        press (focus, GDK_KEY_Escape);
      break;
    default:
      break;
    }
}
