/* The label that has a briefer text for a narrow place. */

#include <adwaita.h>

#include "ui/widgets/hunch-brief-label.h"
#include "widget-probe.h"

static void
assert_shows (GtkWidget *label, const char *whole, const char *brief, const char *expected)
{
  GtkLabel *shown;

  hunch_brief_label_set_text (HUNCH_BRIEF_LABEL (label), whole, brief);
  wait_for_frames (label, 2);

  shown = GTK_LABEL (find_mapped (label, GTK_TYPE_LABEL));
  g_assert_cmpstr (gtk_label_get_text (shown), ==, expected);
  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (shown)));
  gtk_test_accessible_assert_property (label, GTK_ACCESSIBLE_PROPERTY_LABEL, whole);
}

static void
test_gives_way (void)
{
  GtkWidget *label = g_object_new (HUNCH_TYPE_BRIEF_LABEL, NULL);
  GtkWindow *window = present (label);
  g_autofree char *too_long = g_strnfill (NARROW_WINDOW, 'w');

  assert_shows (label, "Submit · 8 tries left", "Submit", "Submit · 8 tries left");
  assert_shows (label, too_long, "Submit", "Submit");
  assert_shows (label, "Submit · 1 try left", "Submit", "Submit · 1 try left");

  close_and_assert_finalized (window);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/brief-label/gives-way", test_gives_way);

  return g_test_run ();
}
