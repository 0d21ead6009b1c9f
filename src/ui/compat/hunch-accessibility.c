#include "ui/compat/hunch-accessibility.h"

#include <adwaita.h>

static void
set_name (gpointer accessible, const char *name)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* GTK 4.8 would call it by the name of its type. */
static void
leave_unnamed (gpointer accessible)
{
  set_name (accessible, "");
}

void
hunch_accessibility_rename (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  set_name (widget, name);
}

/* GTK 4.8 to 4.22: it is a private button that takes the focus, and no public call names that. */
void
hunch_accessibility_name_drop_down (GtkDropDown *drop_down, const char *name)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (drop_down));

  if (GTK_IS_BUTTON (button))
    set_name (button, name);
}

/* GTK 4.8 lists the pages that are not shown as well. */
static void
mend_pages (GtkStack *stack)
{
  g_autoptr (GListModel) pages = G_LIST_MODEL (gtk_stack_get_pages (stack));

  for (guint i = 0; i < g_list_model_get_n_items (pages); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (pages, i);
      GtkStackPage *page = GTK_STACK_PAGE (item);
      GtkWidget *child = gtk_stack_page_get_child (page);

      gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN,
                                   child != gtk_stack_get_visible_child (stack), -1);

      /* Orca says nothing at all on leaving a named page whose child is hidden. */
      leave_unnamed (page);
      if (gtk_stack_page_get_title (page) != NULL)
        set_name (child, gtk_stack_page_get_title (page));
    }
}

/* In libadwaita 1.2 to 1.9 nothing else tells which item is chosen. A relation would take the place
 * of the description. */
static void
describe_choice (AdwComboRow *row)
{
  GObject *item = adw_combo_row_get_selected_item (row);
  const char *subtitle = adw_combo_row_get_use_subtitle (row)
                             ? NULL
                             : adw_action_row_get_subtitle (ADW_ACTION_ROW (row));
  g_autofree char *description = NULL;

  if (!GTK_IS_STRING_OBJECT (item))
    return;

  description =
      g_strjoin ("\n", gtk_string_object_get_string (GTK_STRING_OBJECT (item)), subtitle, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

/* GTK 4.14 to 4.22: each is labelled by a label that is hidden from screen readers, which leaves it
 * with no name. */
static void
name_menu_items (GtkWidget *widget)
{
  gboolean is_item =
      gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_MENU_ITEM;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!is_item)
      name_menu_items (child);
    else if (GTK_IS_LABEL (child))
      {
        hunch_accessibility_rename (widget, gtk_label_get_text (GTK_LABEL (child)));
        return;
      }
}

/* GTK 4.8 has each of these faults. */
static void
mend_before_4_12 (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkButton *button = GTK_IS_BUTTON (widget) ? GTK_BUTTON (widget) : NULL;

  if (GTK_IS_STACK (widget))
    {
      g_signal_connect (widget, "notify::visible-child", G_CALLBACK (mend_pages), NULL);
      mend_pages (GTK_STACK (widget));
    }

  /* These have names of their own, to which a row would add the same again, or an icon its type. */
  if (GTK_IS_SWITCH (widget) || (button != NULL && gtk_button_get_icon_name (button) != NULL))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  if (GTK_IS_POPOVER (widget) && GTK_IS_MENU_BUTTON (parent))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                    parent, NULL, -1);

  if ((GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) == '\0') ||
      (GTK_IS_LIST_BOX (widget) && gtk_widget_get_ancestor (widget, ADW_TYPE_EXPANDER_ROW) != NULL))
    leave_unnamed (widget);
}

void
hunch_accessibility_mend (GtkWidget *widget)
{
  if (gtk_check_version (4, 12, 0) != NULL)
    mend_before_4_12 (widget);
  else if (GTK_IS_POPOVER_MENU (widget))
    g_signal_connect (widget, "show", G_CALLBACK (name_menu_items), NULL);

  /* GTK 4.8 to 4.12: the label that such a button is labelled by names it already. */
  if (gtk_check_version (4, 14, 0) != NULL && GTK_IS_BUTTON (widget) &&
      gtk_button_get_use_underline (GTK_BUTTON (widget)))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);

  /* libadwaita 1.2 to 1.9: its scrolled window would take the focus, and has a role that cannot be
   * named. */
  if (ADW_IS_STATUS_PAGE (gtk_widget_get_parent (widget)))
    gtk_widget_set_focusable (widget, FALSE);

  if (ADW_IS_COMBO_ROW (widget))
    {
      g_signal_connect (widget, "notify::selected-item", G_CALLBACK (describe_choice), NULL);
      g_signal_connect (widget, "notify::subtitle", G_CALLBACK (describe_choice), NULL);
      describe_choice (ADW_COMBO_ROW (widget));
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    hunch_accessibility_mend (child);
}
