/* Times the statistics page from its making to its first full frame. Needs a display. */

#include "../records/sample-games.h"
#include "../ui/widget-probe.h"

#include "ui/statistics/hunch-history-row.h"
#include "ui/statistics/hunch-statistics-page.h"

#include <stdio.h>
#include <stdlib.h>

#define N_GAMES 100000
#define TARGET_MS 200

static void
on_painted (GdkFrameClock *clock, gboolean *painted)
{
  *painted = TRUE;
}

/* Once only, since it is the first opening that the player waits for longest. */
static gint64
open_page (const char *folder)
{
  g_autoptr (HunchRecords) records = hunch_records_new (folder);
  /* As in the app, text and icons have been drawn before. */
  GtkWindow *window = present (adw_header_bar_new ());
  gboolean painted = FALSE;
  gint64 time;

  gtk_window_set_default_size (window, 800, 700);
  wait_for_frames (GTK_WIDGET (window), 5);

  time = g_get_monotonic_time ();
  gtk_window_set_child (window, hunch_statistics_page_new (records));
  wait_for_mapped (GTK_WIDGET (window), HUNCH_TYPE_HISTORY_ROW);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                    G_CALLBACK (on_painted), &painted);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  time = g_get_monotonic_time () - time;

  gtk_window_destroy (window);
  return time / G_TIME_SPAN_MILLISECOND;
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp ("hunch-bench-XXXXXX", NULL);
  gint64 ms;

  adw_init ();
  write_sample_history (folder, N_GAMES);
  ms = open_page (folder);
  remove_tree (folder);

  printf ("opening the page with 100,000 games: %" G_GINT64_FORMAT " ms, target %d ms\n", ms,
          TARGET_MS);
  return ms <= TARGET_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
