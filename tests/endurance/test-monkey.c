/* Lets the monkey loose on the application, which is launched again whenever it quits. The run ends
 * when enough events have been sent and enough has been reached. MONKEY_SEED sets the seed;
 * the timing still differs from run to run. */

#include <sys/mman.h>
#include <sys/wait.h>

#include "monkey.h"
#include "robot.h"
#include "ui/shell/hunch-application.h"

#define QUICK_EVENTS 1000
#define SLOW_EVENTS 100000
/* Many times what it takes to reach everything. */
#define MAX_EXTRA_EVENTS (g_test_slow () ? 20000 : 5000)
/* A launch that takes no event for so long has hung. */
#define PATIENCE_S 60
#define LOOKS_PER_SECOND 20
/* Each launch has other options. */
#define MAX_EVENTS_IN_LAUNCH (g_test_slow () ? 1000 : 300)

/* What the launches begin with, in turn. */
static const char *const openings[] = { "mastermind", "minehunter", NULL };

static Monkey *monkey;
static guint n_launches;

static gboolean
has_reached_enough (void)
{
  return g_test_slow () ? sightings_are_complete (&monkey->sightings)
                        : sightings_cover_every_screen (&monkey->sightings);
}

static gboolean
has_done_enough (void)
{
  guint wanted = g_test_slow () ? SLOW_EVENTS : QUICK_EVENTS;

  return monkey->n_events >= wanted + (has_reached_enough () ? 0 : MAX_EXTRA_EVENTS);
}

static void
run_monkey (gpointer application)
{
  guint last_event = monkey->n_events + MAX_EVENTS_IN_LAUNCH;

  /* These may still point into the last launch. */
  monkey->window = NULL;
  monkey->top = NULL;
  g_set_weak_pointer (&monkey->window,
                      HUNCH_WINDOW (gtk_application_get_active_window (application)));
  sightings_watch (&monkey->sightings, monkey->window);
  while (!gtk_window_is_active (GTK_WINDOW (monkey->window)))
    robot_wait (1);

  if (openings[n_launches % G_N_ELEMENTS (openings)] != NULL)
    monkey_begin_game (monkey, openings[n_launches % G_N_ELEMENTS (openings)]);

  while (gtk_application_get_windows (application) != NULL && monkey->n_events < last_event &&
         !has_done_enough ())
    monkey_act (monkey);

  g_action_group_activate_action (application, "quit", NULL);
}

/* It is activated again as the preferences open, which must not set a second monkey loose. */
static void
on_activate (GApplication *application)
{
  g_signal_handlers_disconnect_by_func (application, on_activate, NULL);
  g_idle_add_once (run_monkey, application);
}

/* libadwaita 1.9 complains, and does no harm, when a row of About gets two clicks in one frame. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return g_strcmp0 (domain, "Adwaita") != 0 ||
         strstr (message, "is already in navigation stack") == NULL;
}

/* GTest's own handler would report a failure even so. */
static void
log_if_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (is_fatal (domain, level, message, data))
    g_log_default_handler (domain, level, message, data);
}

static int
run_application (void)
{
  g_autoptr (HunchApplication) application = NULL;

  g_test_log_set_fatal_handler (is_fatal, NULL);
  g_log_set_handler ("Adwaita", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, log_if_fatal, NULL);
  monkey_choose_language (monkey);
  application = hunch_application_new ();
  g_set_prgname ("hunch");
  /* The games take their seeds from here. */
  g_random_set_seed ((guint32) hunch_random_next (&monkey->random));
  monkey_choose_settings (monkey);
  g_signal_connect_after (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}

/* Returns its wait status. A hung one is aborted, so that ASan says where it was. */
static int
supervise (pid_t child)
{
  guint n_events = monkey->n_events;
  guint n_idle_looks = 0;
  int status;

  while (waitpid (child, &status, WNOHANG) == 0)
    {
      g_usleep (G_USEC_PER_SEC / LOOKS_PER_SECOND);
      n_idle_looks = n_events == monkey->n_events ? n_idle_looks + 1 : 0;
      n_events = monkey->n_events;
      if (n_idle_looks == PATIENCE_S * LOOKS_PER_SECOND)
        {
          g_test_message ("The application has hung");
          kill (child, SIGABRT);
        }
    }

  return status;
}

static void
report_failure (int status)
{
  for (guint i = MAX (monkey->n_events, N_REMEMBERED) - N_REMEMBERED; i < monkey->n_events; i++)
    g_test_message ("event %u: %s", i + 1, monkey->remembered[i % N_REMEMBERED]);

  g_test_fail_printf ("The application ended with the wait status %d", status);
}

static void
test_monkey (void)
{
  const char *seed = g_getenv ("MONKEY_SEED");

  /* Shared with each launch, which goes on where the last one stopped. */
  monkey = mmap (NULL, sizeof *monkey, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  g_assert_true (monkey != MAP_FAILED);
  sightings_init (&monkey->sightings);
  monkey->random.state = seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 1;

  for (; !has_done_enough () && !g_test_failed (); n_launches++)
    {
      pid_t child = fork ();
      int status;

      if (child == 0)
        exit (run_application ());

      status = supervise (child);
      if (status != 0)
        report_failure (status);
      g_test_message ("%u events so far", monkey->n_events);
    }

  g_test_message ("%u events in %u launches", monkey->n_events, n_launches);
  sightings_report (&monkey->sightings);
  if (g_test_failed ())
    return;

  g_assert_true (has_reached_enough ());
  /* The rest are the moves of drags, and resizes. */
  g_assert_cmpuint (monkey->sightings.n_presses, >, monkey->n_events / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, "no_g_set_prgname", NULL);
  g_test_add_func ("/endurance/monkey", test_monkey);
  return g_test_run ();
}
