#include "ui/hunch-accessibility.h"

#include "ui/hunch-widget-utils.h"

#include <adwaita.h>

/* Otherwise it would be called by the name of its type. */
static void
leave_unnamed (gpointer accessible)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "", -1);
}

static void
mend_pages (GtkStack *stack)
{
  HUNCH_FOREACH_CHILD (child, stack)
    {
      GtkStackPage *page = gtk_stack_get_page (stack, child);

      gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN,
                                   child != gtk_stack_get_visible_child (stack), -1);

      /* Orca says nothing at all on leaving a named page whose child is hidden. */
      leave_unnamed (page);
      if (gtk_stack_page_get_title (page) != NULL)
        hunch_widget_set_accessible_label (child, gtk_stack_page_get_title (page));
    }
}

/* Nothing else tells which item is chosen. */
static void
describe_choice (AdwComboRow *row)
{
  GObject *item = adw_combo_row_get_selected_item (row);

  if (GTK_IS_STRING_OBJECT (item))
    gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    gtk_string_object_get_string (GTK_STRING_OBJECT (item)), -1);
}

static void
mend (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkButton *button = GTK_IS_BUTTON (widget) ? GTK_BUTTON (widget) : NULL;

  if (GTK_IS_STACK (widget))
    {
      g_signal_connect (widget, "notify::visible-child", G_CALLBACK (mend_pages), NULL);
      mend_pages (GTK_STACK (widget));
    }

  if (ADW_IS_COMBO_ROW (widget))
    {
      g_signal_connect (widget, "notify::selected-item", G_CALLBACK (describe_choice), NULL);
      describe_choice (ADW_COMBO_ROW (widget));
    }

  /* The label that such a button is labelled by names it already. */
  if (button != NULL && gtk_button_get_use_underline (button))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);

  /* These have names of their own, to which a row would add the same again, or an icon its type. */
  if (GTK_IS_SWITCH (widget) || (button != NULL && gtk_button_get_icon_name (button) != NULL))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  if (GTK_IS_POPOVER (widget) && GTK_IS_MENU_BUTTON (parent))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    parent, NULL, -1);

  /* Its scrolled window takes the focus. */
  if (ADW_IS_STATUS_PAGE (parent))
    hunch_widget_set_accessible_label (widget,
                                       adw_status_page_get_title (ADW_STATUS_PAGE (parent)));

  if ((GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) == '\0') ||
      (GTK_IS_LIST_BOX (widget) && gtk_widget_get_ancestor (widget, ADW_TYPE_EXPANDER_ROW) != NULL))
    leave_unnamed (widget);
}

void
hunch_accessibility_mend (GtkWidget *widget)
{
  if (gtk_check_version (4, 12, 0) == NULL)
    return;

  mend (widget);
  HUNCH_FOREACH_CHILD (child, widget)
    hunch_accessibility_mend (child);
}
