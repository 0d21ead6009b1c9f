#include "ui/hunch-accessibility.h"

static void
hide_other_pages (GtkStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != gtk_stack_get_visible_child (stack), -1);
}

static void
mend (GtkWidget *widget)
{
  if (GTK_IS_STACK (widget))
    {
      g_signal_connect (widget, "notify::visible-child", G_CALLBACK (hide_other_pages), NULL);
      hide_other_pages (GTK_STACK (widget));
    }

  /* The label that such a control is labelled by names it already. */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);

  /* Such a control has a name of its own, and its row adds the same again. */
  if (GTK_IS_SWITCH (widget))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

void
hunch_accessibility_mend (GtkWidget *widget)
{
  if (gtk_check_version (4, 12, 0) == NULL)
    return;

  mend (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    hunch_accessibility_mend (child);
}
