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

/* Up and Down would change the first two, and stop at the end of a list. */
static gboolean
keeps_vertical_arrows (GtkWidget *focus)
{
  return GTK_IS_EDITABLE (focus) || GTK_IS_RANGE (focus) ||
         gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BOX) != NULL;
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

  if (!vertical && spin_button != NULL)
    press (spin_button, direction == towards_plus ? GDK_KEY_Up : GDK_KEY_Down);
  else if (vertical && keeps_vertical_arrows (focus))
    tab (focus, direction == HUNCH_PAD_DOWN);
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
