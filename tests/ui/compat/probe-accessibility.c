/* For hunch-accessibility.c and hunch-announce.c. */

#include "probes.h"
#include "screen-reader.h"

#include <gmodule.h>

#define CRASH_MAY_COME "Announcing."
#define NAMED(name) "<accessibility><property name='label'>" name "</property></accessibility>"
#define TWO_ITEMS                                                                                  \
  "<property name='model'><object class='GtkStringList'>"                                          \
  "<items><item>First</item><item>Second</item></items></object></property>"
#define IN_LIST(row) "<child><object class='" row "</object></child>"

/* Shows an object of @type, with @content as in a GtkBuilder file. */
static gpointer
show (const char *type, const char *content)
{
  g_autofree char *xml = g_strdup_printf (
      "<interface><menu id='menu'><item><attribute name='label'>Item</attribute></item></menu>"
      "<object class='%s' id='shown'>%s</object></interface>",
      type, content);
  GObject *widget;

  screen_reader_start ();
  widget = gtk_builder_get_object (gtk_builder_new_from_string (xml, -1), "shown");
  show_in_window (widget);
  return widget;
}

static gboolean
lists_hidden_pages (void)
{
  show ("GtkStack", "<child><object class='GtkSpinner'/></child>"
                    "<child><object class='GtkButton'>" NAMED ("Unseen") "</object></child>");
  return screen_reader_finds ("*|Unseen|*");
}

static gboolean
names_by_type (void)
{
  show ("GtkLabel", "");
  return screen_reader_finds ("*|GtkLabel|*");
}

static gboolean
names_button_twice (void)
{
  show ("GtkButton", "<property name='use-underline'>1</property>"
                     "<property name='label'>_Cancel</property>");
  return screen_reader_finds ("*button|*Cancel*Cancel|*");
}

static gboolean
adds_row_to_name (void)
{
  show ("GtkListBox", IN_LIST ("AdwActionRow'><property name='title'>Row</property>"
                               "<property name='activatable-widget'>switch</property><child>"
                               "<object class='GtkSwitch' id='switch'>" NAMED ("Own") "</object>"
                                                                                      "</child>"));
  return screen_reader_finds ("*|Own Row|*");
}

static void
show_menu (void)
{
  gtk_menu_button_popup (
      show ("GtkMenuButton", "<property name='menu-model'>menu</property>" NAMED ("Main")));
}

static gboolean
names_menu_by_type (void)
{
  show_menu ();
  return screen_reader_finds ("*|GtkPopoverMenu|*");
}

static gboolean
leaves_menu_items_unnamed (void)
{
  show_menu ();
  return screen_reader_finds ("menu item||*");
}

static gboolean
leaves_drop_down_unnamed (void)
{
  show ("GtkDropDown", TWO_ITEMS NAMED ("Chooser"));
  g_assert_true (screen_reader_finds ("*button|*|focusable"));
  return !screen_reader_finds ("*|*Chooser*|focusable");
}

static gboolean
keeps_choice_quiet (void)
{
  show ("GtkListBox", IN_LIST ("AdwComboRow'><property name='title'>Row</property>" TWO_ITEMS));
  g_assert_true (screen_reader_finds ("combo box|*Row*"));
  return !screen_reader_finds ("combo box|*First*");
}

static gboolean
focuses_status_page (void)
{
  GtkWidget *page = show ("AdwStatusPage", "<property name='title'>Empty</property>");

  return gtk_widget_get_focusable (find_child (page, GTK_TYPE_SCROLLED_WINDOW));
}

static gboolean
cannot_announce (void)
{
  return lacks ("gtk_accessible_announce");
}

static gboolean
crashes_announcing_in_test (void)
{
  void (*announce) (GtkWindow * window, const char *text, int priority);
  GtkWindow *window;

  g_setenv ("GTK_A11Y", "test", TRUE);
  gtk_init ();
  window = show_in_window (NULL);
  g_printerr (CRASH_MAY_COME);
  if (g_module_symbol (g_module_open (NULL, 0), "gtk_accessible_announce", (gpointer *) &announce))
    announce (window, "Words", 1);
  return FALSE;
}

const Probe accessibility_probes[] = {
  { "hidden-pages-listed", lists_hidden_pages, GTK, 8, 8 },
  { "named-by-type", names_by_type, GTK, 8, 8 },
  { "button-named-twice", names_button_twice, GTK, 8, 12 },
  { "row-added-to-name", adds_row_to_name, GTK, 8, 8 },
  { "menu-named-by-type", names_menu_by_type, GTK, 8, 8 },
  { "menu-items-unnamed", leaves_menu_items_unnamed, GTK, 14, 22 },
  { "drop-down-unnamed", leaves_drop_down_unnamed, GTK, 8, 22 },
  { "choice-not-told", keeps_choice_quiet, ADWAITA, 2, 9 },
  { "status-page-focused", focuses_status_page, ADWAITA, 2, 9 },
  { "no-announcements", cannot_announce, GTK, 8, 12 },
  { "test-backend-crashes", crashes_announcing_in_test, GTK, 14, 22, "*" CRASH_MAY_COME "*" },
  { NULL },
};
