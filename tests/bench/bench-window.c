/* Times the real application, maximised, under real key presses and clicks. The targets are for
 * Hunch's own choice of renderer, and at scale 2 only the flood has one. With GSK_RENDERER or
 * GDK_SCALE set, the drawing alone is measured. */

#include <stdio.h>
#include <sys/resource.h>

#include "../endurance/robot.h"
#include "../minehunter/usual-hunt.h"
#include "../records/sample-games.h"
#include "stage.h"
#include "ui/minehunter/hunch-field-view.h"
#include "ui/shell/hunch-application.h"
#include "ui/shell/hunch-window.h"

#define WALK_MS 4000
#define COMPARISON_WALK_MS 1800
#define STEP_MS 100
#define PEG_ENDING_MS 3000
#define N_INPUTS 25
#define N_REPEATS 3
#define N_OPENING_FRAMES 3
#define ENDING_MS 2000
/* Time for the last save, and for scrollbars and focus rings to fade. */
#define SETTLING_MS 1200
#define WATCH_MS 1000

#define FRAME_TARGET_MS 4
#define RESPONSE_TARGET_MS 17
/* At scale 1 and 2. */
#define FLOOD_TARGET_MS 17
#define LARGE_FLOOD_TARGET_MS 33
#define OPENING_TARGET_MS 300

static Stage stage;
static gboolean has_own_renderer;
static gboolean is_comparison;

static void
print_row (const char *name, Samples *samples, double target_ms, gboolean is_judged)
{
  double worst = samples_get_percentile (samples, 99);

  printf ("| %s | %.1f ms | %.1f ms%s | %.0f ms |\n", name, samples_get_median (samples), worst,
          judge (!is_judged || worst < target_ms), target_ms);
}

static void
report (const char *name, Samples *samples, double target_ms)
{
  print_row (name, samples, target_ms, !is_comparison);
}

static HunchMinehunterGame *
start_field (HunchFieldSize size, HunchStyle style)
{
  HunchMinehunterSettings settings = { size, style };
  HunchMinehunterGame *game = hunch_minehunter_game_new (&settings, 1);

  stage_start_game (&stage, HUNCH_GAME (game));
  return game;
}

/* To and fro along a row, a step for each repeat of a held key. On 100×100 the field scrolls. */
static void
measure_walking (const char *name, HunchFieldSize size)
{
  g_autoptr (HunchMinehunterGame) game = start_field (size, HUNCH_STYLE_HUNT);
  guint n_steps = (is_comparison ? COMPARISON_WALK_MS : WALK_MS) / STEP_MS;
  guint first_column = size.width > n_steps ? size.width - n_steps - 1 : 0;
  guint steps_before;
  gint64 start;

  hunch_minehunter_game_reveal (game, 0);
  hunch_minehunter_game_walk_to (game, size.height / 2 * size.width + first_column / 2);
  stage_wait_for_frame (&stage);
  stage_wait_for_rest (&stage);

  g_array_set_size (stage.frames, 0);
  steps_before = hunch_minehunter_game_get_steps (game);
  start = g_get_monotonic_time ();
  for (guint step = 0; step < n_steps; step++)
    {
      gint64 pressed = g_get_monotonic_time ();

      robot_press_key (step / (size.width - 1) % 2 == 0 ? "Right" : "Left");
      stage_wait_for_response (&stage);
      robot_wait ((guint) MAX (0, STEP_MS - milliseconds_since (pressed)));
    }

  double rate = stage.frames->len / milliseconds_since (start) * 1000;
  g_autofree char *title = g_strdup_printf ("frame, walking %s (%.0f a second)", name, rate);

  g_assert_cmpuint (hunch_minehunter_game_get_steps (game) - steps_before, ==, n_steps);
  report (title, stage.frames, FRAME_TARGET_MS);
}

/* A NULL @key is a click. */
static void
time_input (Samples *samples, const char *key)
{
  gint64 start = g_get_monotonic_time ();

  if (key != NULL)
    robot_press_key (key);
  else
    robot_click (GDK_BUTTON_PRIMARY);

  stage_wait_for_response (&stage);
  samples_add (samples, milliseconds_since (start));
}

static void
measure_responses (void)
{
  g_autoptr (HunchGame) mastermind = sample_mastermind_new ();
  g_autoptr (Samples) steps = samples_new ();
  g_autoptr (Samples) clicks = samples_new ();
  g_autoptr (Samples) pegs = samples_new ();

  g_object_unref (
      start_field (hunch_field_preset_get_size (HUNCH_FIELD_PRESET_EXPERT), HUNCH_STYLE_HUNT));
  stage_wait_for_frame (&stage);
  for (guint i = 0; i < N_INPUTS; i++)
    {
      robot_move (robot_locate (stage_find (&stage, HUNCH_TYPE_FIELD_VIEW), 0.3 + 0.01 * i, 0.5));
      stage_wait_for_rest (&stage);
      time_input (clicks, NULL);
      stage_wait_for_rest (&stage);
      time_input (steps, "Up");
    }

  robot_move ((ScreenPoint){ 0, 0 });
  stage_start_game (&stage, mastermind);
  stage_wait_for_frame (&stage);
  for (guint i = 0; i < N_INPUTS; i++)
    {
      stage_wait_for_rest (&stage);
      time_input (pegs, i % 2 == 0 ? "r" : "BackSpace");
    }

  report ("key to its frame, 30×16", steps, RESPONSE_TARGET_MS);
  report ("click to its frame, 30×16", clicks, RESPONSE_TARGET_MS);
  report ("key to its frame, Mastermind", pegs, RESPONSE_TARGET_MS);
}

/* Every frame from the winning guess until the last peg has landed. */
static void
measure_mastermind_ending (void)
{
  g_autoptr (HunchGame) game = sample_mastermind_new ();

  stage_start_game (&stage, game);
  sample_mastermind_guess (game, "1122");
  stage_wait_for_frame (&stage);
  stage_wait_for_rest (&stage);

  sample_mastermind_win (game);
  stage_wait_for_frame (&stage);
  g_array_set_size (stage.frames, 0);
  robot_wait (PEG_ENDING_MS);
  report ("frame, winning Mastermind", stage.frames, FRAME_TARGET_MS);
}

static void
measure_largest_field (void)
{
  const HunchFieldSize size = { HUNCH_MAX_SIDE, HUNCH_MAX_SIDE, 20 };
  g_autoptr (Samples) openings = samples_new ();
  g_autoptr (Samples) floods = samples_new ();

  for (guint i = 0; i < N_REPEATS; i++)
    {
      g_autoptr (HunchMinehunterGame) game = NULL;
      gint64 start;

      /* From a small field, so that little is there to be used again. */
      g_object_unref (start_field (USUAL_HUNT.size, HUNCH_STYLE_HUNT));
      stage_wait_for_frame (&stage);
      stage_wait_for_rest (&stage);
      start = g_get_monotonic_time ();
      game = start_field (size, HUNCH_STYLE_SWEEP);
      stage_wait_for_frame (&stage);
      samples_add (openings, milliseconds_since (start));

      stage_wait_for_rest (&stage);
      time_input (floods, "space");
      g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (game), >,
                        hunch_field_size_count_cells (&size) * 9 / 10);
    }

  report ("opening 100×100", openings, OPENING_TARGET_MS);
  print_row ("key to its frame, flooding 100×100", floods,
             gtk_widget_get_scale_factor (GTK_WIDGET (stage.window)) > 1 ? LARGE_FLOOD_TARGET_MS
                                                                         : FLOOD_TARGET_MS,
             has_own_renderer);
}

/* The frames after those that draw the last move and the ending's panel. */
static void
measure_ending (const char *name, HunchFieldPreset preset, gboolean wins)
{
  HunchFieldSize size = hunch_field_preset_get_size (preset);
  g_autoptr (HunchMinehunterGame) game = start_field (size, HUNCH_STYLE_HUNT);

  hunch_minehunter_game_reveal (game, 0);
  stage_wait_for_frame (&stage);
  stage_wait_for_rest (&stage);
  for (guint cell = 0; !hunch_game_is_over (HUNCH_GAME (game)); cell++)
    if (hunch_field_has_mine (hunch_minehunter_game_get_field (game), cell))
      (wins ? hunch_minehunter_game_toggle_flag : hunch_minehunter_game_reveal) (game, cell);

  for (int i = 0; i < N_OPENING_FRAMES; i++)
    stage_wait_for_frame (&stage);
  g_array_set_size (stage.frames, 0);
  robot_wait (ENDING_MS);
  report (name, stage.frames, FRAME_TARGET_MS);
}

static long
count_wake_ups (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return usage.ru_nvcsw;
}

static void
watch_rest (const char *name, guint n_frames_allowed)
{
  guint n_frames;
  long n_wake_ups;

  robot_wait (SETTLING_MS);
  n_frames = stage.frames->len;
  n_wake_ups = count_wake_ups ();
  robot_wait (WATCH_MS);

  /* One of them ends the wait. */
  n_wake_ups = count_wake_ups () - n_wake_ups - 1;
  n_frames = stage.frames->len - n_frames;
  printf ("| %s | %u | %ld%s |\n", name, n_frames, n_wake_ups,
          judge (n_frames <= n_frames_allowed && (n_frames_allowed > 0 || n_wake_ups == 0)));
}

static void
measure_rest (void)
{
  g_autoptr (HunchMinehunterGame) game = NULL;

  printf ("\n| In a second | Frames | Wake-ups, all threads |\n|---|---|---|\n");
  hunch_navigator_show_home (hunch_window_get_navigator (stage.window));
  watch_rest ("home page", 0);

  game = start_field (USUAL_HUNT.size, HUNCH_STYLE_HUNT);
  watch_rest ("game, before the first move", 0);
  hunch_minehunter_game_reveal (game, 0);
  watch_rest ("game, with the clock running", 1);
  hunch_game_set_paused (HUNCH_GAME (game), TRUE);
  watch_rest ("game, paused", 0);

  hunch_game_set_paused (HUNCH_GAME (game), FALSE);
  gtk_window_minimize (GTK_WINDOW (stage.window));
  watch_rest ("game, minimised", 0);
  hunch_navigator_show_home (hunch_window_get_navigator (stage.window));
  hunch_navigator_show_start (hunch_window_get_navigator (stage.window),
                              HUNCH_GAME_KIND_MINEHUNTER);
  watch_rest ("Minehunter's welcome, minimised", 0);
}

static void
measure (gpointer application)
{
  GtkWindow *window = gtk_application_get_active_window (application);

  stage_init (&stage, HUNCH_WINDOW (window));
  printf ("| %s, scale %d | Median | 99th percentile | Target |\n|---|---|---|---|\n",
          G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))),
          gtk_widget_get_scale_factor (GTK_WIDGET (window)));

  measure_walking ("8×8", (HunchFieldSize){ 8, 8, 8 });
  measure_walking ("30×16", (HunchFieldSize){ 30, 16, 99 });
  measure_walking ("100×100", (HunchFieldSize){ 100, 100, 2000 });
  measure_largest_field ();
  if (!is_comparison)
    {
      measure_ending ("frame, the cheer on 8×8", HUNCH_FIELD_PRESET_SMALL, TRUE);
      measure_ending ("frame, the blast on 30×16", HUNCH_FIELD_PRESET_EXPERT, FALSE);
      measure_responses ();
      measure_mastermind_ending ();
      measure_rest ();
    }

  g_application_quit (application);
}

static void
on_activate (GApplication *application)
{
  g_idle_add_once (measure, application);
}

int
main (int argc, char **argv)
{
  g_autoptr (HunchApplication) application = hunch_application_new ();
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "hunch", NULL);

  /* Never among a player's own games. */
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));

  setvbuf (stdout, NULL, _IOLBF, 0);
  has_own_renderer = g_getenv ("GSK_RENDERER") == NULL;
  is_comparison = !has_own_renderer || g_getenv ("GDK_SCALE") != NULL;
  g_signal_connect_after (application, "activate", G_CALLBACK (on_activate), NULL);
  g_assert_cmpint (g_application_run (G_APPLICATION (application), argc, argv), ==, EXIT_SUCCESS);
  return get_verdict ();
}
