/* Usage: bench-launch HUNCH EMPTY-WINDOW
 *
 * Launches Hunch and its peers in turn, and watches the screen. It does not link GTK, which would
 * take a share of their PSS. */

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdio.h>

#include "../minehunter/usual-hunt.h"
#include "../records/sample-games.h"
#include "samples.h"

#define N_ROUNDS 9
/* Memory is read in the first rounds only, as it takes a wait and hardly varies. */
#define N_MEMORY_ROUNDS 1
#define SETTLING_MS 700
#define PATIENCE_MS 10000
#define POLL_INTERVAL_US 1000
#define LONG_HISTORY 100000

#define LAUNCH_TARGET 0.8
#define MEMORY_TARGET 1.0
#define EMPTY_WINDOW_TARGET 1.3
/* What two medians of the same launch can differ by. */
#define NOISE 1.05

typedef struct
{
  const char *name;
  const char *argv[4];
  /* Under the home folder. */
  const char *data_folder;
  /* NULL leaves the choice to the program. */
  const char *renderer;
  gboolean has_targets;

  Samples *mapped;
  Samples *drawn;
  Samples *memory;
} Contender;

static Display *display;

static gboolean
is_plain (int x, int y, int width, int height)
{
  XImage *image =
      XGetImage (display, DefaultRootWindow (display), x, y, width, height, AllPlanes, ZPixmap);
  gboolean plain = TRUE;

  for (int i = 1; i < width * height && plain; i++)
    plain = XGetPixel (image, i % width, i / width) == XGetPixel (image, 0, 0);

  XDestroyImage (image);
  return plain;
}

/* By a cross through the middle, which keeps clear of the window manager's frame. */
static gboolean
is_drawn (Window window)
{
  XWindowAttributes place;

  XGetWindowAttributes (display, window, &place);
  return !is_plain (place.x + place.width / 4, place.y + place.height / 2, place.width / 2, 1) ||
         !is_plain (place.x + place.width / 2, place.y + place.height / 4, 1, place.height / 2);
}

static void
wait_a_moment (const Contender *self, gint64 start)
{
  if (milliseconds_since (start) > PATIENCE_MS)
    g_error ("Gave up waiting for the window of %s", self->name);

  g_usleep (POLL_INTERVAL_US);
}

static Window
wait_for_event (const Contender *self, int type)
{
  gint64 start = g_get_monotonic_time ();
  XEvent event;

  while (!XCheckTypedEvent (display, type, &event))
    wait_a_moment (self, start);

  return event.xmap.window;
}

static double
read_pss_mib (GSubprocess *process)
{
  g_autofree char *path =
      g_build_filename ("/proc", g_subprocess_get_identifier (process), "smaps_rollup", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_ascii_strtod (strstr (text, "\nPss:") + strlen ("\nPss:"), NULL) / 1024;
}

static char *
get_data_home (const char *data_folder)
{
  return g_build_filename (g_get_home_dir (), data_folder, NULL);
}

static void
launch (Contender *self, gboolean reads_memory)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *data_home = get_data_home (self->data_folder);
  g_autoptr (GSubprocess) process = NULL;
  Window window;
  gint64 start;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", data_home, TRUE);
  if (self->renderer != NULL)
    g_subprocess_launcher_setenv (launcher, "GSK_RENDERER", self->renderer, TRUE);
  if (g_strcmp0 (self->renderer, "cairo") == 0)
    g_subprocess_launcher_setenv (launcher, "GDK_DEBUG", "gl-disable", TRUE);

  XSync (display, True);
  start = g_get_monotonic_time ();
  process = g_subprocess_launcher_spawnv (launcher, self->argv, NULL);
  g_assert_nonnull (process);

  window = wait_for_event (self, MapNotify);
  samples_add (self->mapped, milliseconds_since (start));
  while (!is_drawn (window))
    wait_a_moment (self, start);
  samples_add (self->drawn, milliseconds_since (start));

  if (reads_memory)
    {
      g_usleep (SETTLING_MS * G_TIME_SPAN_MILLISECOND);
      samples_add (self->memory, read_pss_mib (process));
    }

  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  wait_for_event (self, UnmapNotify);
}

static void
write_records (void)
{
  g_autofree char *games_folder = get_data_home ("games/hunch");
  g_autofree char *history_folder = get_data_home ("history/hunch");
  g_autoptr (HunchRecords) records = hunch_records_new (games_folder);
  HunchMinehunterSettings settings = USUAL_HUNT;
  g_autoptr (HunchMinehunterGame) minehunter = hunch_minehunter_game_new (&settings, 1);
  g_autoptr (HunchGame) mastermind = sample_mastermind_new ();

  hunch_minehunter_game_reveal (minehunter, 0);
  sample_mastermind_guess (mastermind, "1122");
  sample_mastermind_guess (mastermind, "3456");
  hunch_records_track (records, HUNCH_GAME (minehunter));
  hunch_records_track (records, mastermind);
  hunch_records_flush (records);
  write_sample_history (history_folder, LONG_HISTORY);
}

static void
print_figure (Samples *samples, const char *unit, Samples *peers, double target)
{
  double median = samples_get_median (samples);

  printf (" %.0f %s", median, unit);
  if (peers->len > 0)
    {
      double ratio = median / samples_get_median (peers);

      printf (" (%.2f)%s", ratio, judge (target == 0 || ratio <= target));
    }
  printf (" |");
}

static void
print_row (const Contender *self, const Contender *peer)
{
  printf ("| %s |", self->name);
  print_figure (self->mapped, "ms", peer->mapped, self->has_targets ? LAUNCH_TARGET : 0);
  print_figure (self->drawn, "ms", peer->drawn, self->has_targets ? LAUNCH_TARGET : 0);
  print_figure (self->memory, "MiB", peer->memory, self->has_targets ? MEMORY_TARGET : 0);
  printf ("\n");
}

static void
race (Contender *contenders, guint n_contenders)
{
  for (guint i = 0; i < n_contenders; i++)
    {
      contenders[i].mapped = samples_new ();
      contenders[i].drawn = samples_new ();
      contenders[i].memory = samples_new ();
    }

  /* In turn, so that whatever else the machine does falls on all alike. */
  for (guint round = 0; round < N_ROUNDS; round++)
    for (guint i = 0; i < n_contenders; i++)
      if (g_file_test (contenders[i].argv[0], G_FILE_TEST_IS_EXECUTABLE))
        launch (&contenders[i], round >= N_ROUNDS - N_MEMORY_ROUNDS);
}

int
main (int argc, char **argv)
{
  enum
  {
    HOME,
    HOME_WITH_HISTORY,
    PEER,
    EMPTY,
  };
  const char *hunch = argc == 3 ? argv[1] : NULL;
  const char *empty = argc == 3 ? argv[2] : NULL;
  Contender contenders[] = {
    [HOME] = { "Hunch, home page", { hunch }, "none", NULL, TRUE },
    [HOME_WITH_HISTORY] = { "Hunch, home page, 100,000 games", { hunch }, "history", NULL, TRUE },
    [PEER] = { "gnome-mines, 8×8", { "/usr/games/gnome-mines", "--small" }, "none" },
    [EMPTY] = { "empty libadwaita window, cairo", { empty }, "none", "cairo" },
    { "empty window of Hunch's size, header bar", { empty, "--framed" }, "none", "cairo" },
    { "Hunch, Mastermind's start screen", { hunch, "--game", "mastermind" }, "none", NULL, TRUE },
    { "Hunch, Minehunter's start screen", { hunch, "--game", "minehunter" }, "none", NULL, TRUE },
    { "Hunch, Mastermind resumed", { hunch, "--game", "mastermind" }, "games", NULL, TRUE },
    { "Hunch, Minehunter resumed", { hunch, "--game", "minehunter" }, "games", NULL, TRUE },
    { "Hunch, Minehunter resumed, GL", { hunch, "--game", "minehunter" }, "games", "gl" },
    { "sgt-mines", { "/usr/games/sgt-mines" }, "none" },
    { "empty libadwaita window, GL", { empty }, "none", "gl" },
  };
  double slowdown;

  display = XOpenDisplay (NULL);
  g_assert_true (argc == 3 && display != NULL);
  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);
  write_records ();
  race (contenders, G_N_ELEMENTS (contenders));

  printf ("| Launch (ratio to gnome-mines) | Window mapped | Window drawn | PSS |\n");
  printf ("|---|---|---|---|\n");
  for (guint i = 0; i < G_N_ELEMENTS (contenders); i++)
    if (contenders[i].drawn->len > 0)
      print_row (&contenders[i], &contenders[PEER]);
    else
      printf ("| %s | not installed | | |\n", contenders[i].name);

  slowdown = samples_get_median (contenders[HOME_WITH_HISTORY].drawn) /
             samples_get_median (contenders[HOME].drawn);
  printf ("\nWith 100,000 games, a launch takes %.2f times as long.%s\n", slowdown,
          judge (slowdown <= NOISE));

  slowdown =
      samples_get_median (contenders[HOME].drawn) / samples_get_median (contenders[EMPTY].drawn);
  printf ("The home page takes %.2f times as long as an empty window.%s\n", slowdown,
          judge (slowdown <= EMPTY_WINDOW_TARGET));
  return get_verdict ();
}
