#include "ui/widgets/hunch-paging-keys.h"

#include "ui/widgets/hunch-widget-utils.h"

static void
bind_key (GtkWidgetClass *widget_class,
          GtkShortcutFunc callback,
          guint keyval,
          guint keypad_twin,
          GtkScrollType scroll)
{
  gtk_widget_class_add_binding (widget_class, keyval, 0, callback, "i", scroll);
  gtk_widget_class_add_binding (widget_class, keypad_twin, 0, callback, "i", scroll);
}

static gboolean
focus_end (GtkWidget *widget, GVariant *scroll, gpointer unused)
{
  gboolean is_start = g_variant_get_int32 (scroll) == GTK_SCROLL_START;
  GtkWidget *child =
      is_start ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);

  while (child != NULL && !gtk_widget_grab_focus (child))
    child = is_start ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);

  return child != NULL;
}

void
hunch_widget_class_bind_end_keys (GtkWidgetClass *widget_class)
{
  bind_key (widget_class, focus_end, GDK_KEY_Home, GDK_KEY_KP_Home, GTK_SCROLL_START);
  bind_key (widget_class, focus_end, GDK_KEY_End, GDK_KEY_KP_End, GTK_SCROLL_END);
}

static gboolean
scroll_within (GtkWidget *widget, GVariant *scroll, gpointer unused)
{
  gboolean handled = FALSE;

  if (GTK_IS_SCROLLED_WINDOW (widget))
    {
      g_signal_emit_by_name (widget, "scroll-child", g_variant_get_int32 (scroll), FALSE, &handled);
      return handled;
    }

  HUNCH_FOREACH_CHILD (child, widget)
    if (gtk_widget_get_mapped (child) && scroll_within (child, scroll, NULL))
      return TRUE;

  return FALSE;
}

void
hunch_widget_class_bind_scroll_keys (GtkWidgetClass *widget_class)
{
  bind_key (widget_class, scroll_within, GDK_KEY_Home, GDK_KEY_KP_Home, GTK_SCROLL_START);
  bind_key (widget_class, scroll_within, GDK_KEY_End, GDK_KEY_KP_End, GTK_SCROLL_END);
  bind_key (widget_class, scroll_within, GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up,
            GTK_SCROLL_PAGE_BACKWARD);
  bind_key (widget_class, scroll_within, GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down,
            GTK_SCROLL_PAGE_FORWARD);
}
