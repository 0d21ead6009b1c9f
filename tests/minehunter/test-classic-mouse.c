/* Sweep under the hands of a Minesweeper player. */

#include <stdlib.h>

#include "mine-play.h"
#include "minehunter/rules/hunch-sweep-measures.h"

#define OPENED "001.. 002.. 001.. 001.."

/* Events with spaces between: L, R or M presses a button, l, r or m releases it, > moves and !
 * cancels. A cell follows, or nothing for off the field. */
static void
use_mouse (HunchMinehunterGame *game, const char *script)
{
  static const char letters[] = ">LlRrMm!";
  g_auto (GStrv) events = g_strsplit (script, " ", -1);

  for (char **event = events; *event != NULL; event++)
    hunch_minehunter_game_use_mouse (game, (HunchMouseEvent) (strchr (letters, **event) - letters),
                                     (*event)[1] != '\0' ? strtoul (*event + 1, NULL, 10)
                                                         : HUNCH_NO_CELL);
}

static char *
describe_clicks (HunchMinehunterGame *game)
{
  HunchClickCounts clicks = hunch_minehunter_game_get_clicks (game);

  return g_strdup_printf ("%u %u %u", clicks.left, clicks.right, clicks.chords);
}

typedef struct
{
  const char *name;
  const char *script;
  const char *view;
  /* Left, right and chords, with the click that opened the field. */
  const char *clicks;
} Case;

static const Case cases[] = {
  { "opens-where-released", "L3 >4 l4", "001.1 002.. 001.. 001..", "2 0 0" },
  { "released-outside", "L4 > l", OPENED, "2 0 0" },
  { "pressed-outside", "L l4", "001.1 002.. 001.. 001..", "2 0 0" },
  { "left-never-chords", "R13 r13 L12 l12", "001.. 002.. 001F. 001..", "2 1 0" },
  { "flags-on-the-press", "R13 >8", "001.. 002.. 001F. 001..", "1 1 0" },
  { "sliding-off-a-flag", "R13 r13 L13 >14 l14", "001.. 002.. 001F2 001..", "2 1 0" },
  { "chord-waits-for-a-release", "R13 r13 L12 R12", "001.. 002.. 001F. 001..", "1 1 0" },
  { "spent-left-opens-nothing", "R13 r13 L12 R12 r12 l3", "001.. 0022. 001F. 0012.", "1 1 1" },
  { "one-and-a-half-click", "R13 >12 L12 l12 r12", "001.. 0022. 001F. 0012.", "1 1 1" },
  { "second-button-flags-nothing", "L4 R4 l4 r4", OPENED, "1 0 1" },
  { "chords-again", "R13 L7 l7 L12 r12 R3 r3 l3", "001.. 0022. 001F. 0012.", "1 1 3" },
  { "idle-right-in-a-chord", "R12 L12 l12 L12 l12 r12", OPENED, "1 0 2" },
  { "idle-right-alone", "R12 r12 L12 R12 l12 r12", OPENED, "1 1 1" },
  { "chord-outside", "L12 R12 l r", OPENED, "1 0 0" },
  { "middle", "R13 r13 M7 >12 m12", "001.. 0022. 001F. 0012.", "1 1 1" },
  { "middle-leaves-the-state", "L3 M3 m3 l4", "001.1 002.. 001.. 001..", "2 0 1" },
  { "strays-are-ignored", "l3 r3 m3", OPENED, "1 0 0" },
  { "cancelled", "L3 M3 ! l3 m3", OPENED, "1 0 0" },
  { "wrong-flag-loses", "R8 L12 l12 L4 l4", "001*1 002X2 001!2 0012*", "1 1 1" },
};

static void
test_case (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_SWEEP, FALSE);
  g_autofree char *clicks = NULL;

  use_mouse (game, "L6 l6");
  use_mouse (game, expected->script);
  clicks = describe_clicks (game);
  assert_view (game, expected->view);
  g_assert_cmpstr (clicks, ==, expected->clicks);
}

static guint
get_pressed_bits (HunchMinehunterGame *game)
{
  guint cells[HUNCH_MAX_NEIGHBORS + 1];
  guint n_cells = hunch_minehunter_game_list_pressed (game, cells);
  guint bits = 0;

  for (guint i = 0; i < n_cells; i++)
    bits |= 1U << cells[i];

  return bits;
}

static void
test_pressed_cells_follow_the_pointer (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_SWEEP, FALSE);

  use_mouse (game, "L6 l6 R13 r13 L4");
  g_assert_cmphex (get_pressed_bits (game), ==, 1U << 4);
  use_mouse (game, ">13");
  g_assert_cmphex (get_pressed_bits (game), ==, 0);
  use_mouse (game, "R12");
  g_assert_cmphex (get_pressed_bits (game), ==, 1U << 8 | 1U << 18);
  use_mouse (game, ">");
  g_assert_cmphex (get_pressed_bits (game), ==, 0);
  use_mouse (game, ">2");
  g_assert_cmphex (get_pressed_bits (game), ==, 1U << 3 | 1U << 8);
  use_mouse (game, "r2");
  g_assert_cmphex (get_pressed_bits (game), ==, 0);
}

static void
test_flags_have_no_limit_and_start_no_clock (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_SWEEP, FALSE);

  use_mouse (game, "R3 r3 R4 r4 R8 r8 R9 r9");
  g_assert_cmpint (hunch_minehunter_game_get_flags_left (game), ==, -1);
  assert_state (game, READY);
  use_mouse (game, "L6 l6");
  assert_state (game, PLAYING);
}

static void
test_a_laid_mine_is_not_moved (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_SWEEP, FALSE);

  use_mouse (game, "L3 l3");
  assert_state (game, LOST);
  g_assert_cmpuint (hunch_minehunter_game_get_first_cell (game), ==, HUNCH_NO_CELL);
}

static void
test_keys_count_as_clicks (void)
{
  g_autoptr (HunchMinehunterGame) game = new_small_game (HUNCH_STYLE_SWEEP, FALSE);
  g_autofree char *clicks = NULL;

  hunch_minehunter_game_reveal (game, 6);
  hunch_minehunter_game_reveal (game, 4);
  hunch_minehunter_game_toggle_flag (game, MIDDLE_MINE);
  hunch_minehunter_game_reveal (game, 12);
  clicks = describe_clicks (game);
  g_assert_cmpstr (clicks, ==, "2 1 1");
}

static void
test_measures (void)
{
  g_autoptr (HunchMinehunterGame) won = new_small_game (HUNCH_STYLE_SWEEP, FALSE);
  g_autoptr (HunchMinehunterGame) lost = new_small_game (HUNCH_STYLE_SWEEP, FALSE);
  HunchSweepMeasures measures;

  /* One opening, and five numbers that touch no zero. */
  use_mouse (won, "L6 l6 R13 L12 l12 r12 L4 l4 L9 l9 L14 l14");
  assert_state (won, WON);
  hunch_game_set_elapsed_ms (HUNCH_GAME (won), 2500);
  measures = hunch_sweep_measures_take (won);
  g_assert_cmpuint (measures.cleared_3bv, ==, 6);
  g_assert_cmpuint (measures.n_clicks, ==, 6);
  g_assert_cmpfloat_with_epsilon (measures.rate, 2.4, 1e-9);
  g_assert_cmpfloat (measures.efficiency, ==, 1);

  use_mouse (lost, "L6 l6 L6 l6 L4 l4 L3 l3");
  hunch_game_set_elapsed_ms (HUNCH_GAME (lost), 0);
  measures = hunch_sweep_measures_take (lost);
  g_assert_cmpuint (measures.total_3bv, ==, 6);
  g_assert_cmpuint (measures.cleared_3bv, ==, 2);
  g_assert_cmpfloat (measures.rate, ==, HUNCH_NO_MEASURE);
  g_assert_cmpfloat (measures.efficiency, ==, 0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/classic-mouse/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/classic-mouse/pressed-cells", test_pressed_cells_follow_the_pointer);
  g_test_add_func ("/classic-mouse/flags", test_flags_have_no_limit_and_start_no_clock);
  g_test_add_func ("/classic-mouse/laid-mine", test_a_laid_mine_is_not_moved);
  g_test_add_func ("/classic-mouse/keys", test_keys_count_as_clicks);
  g_test_add_func ("/classic-mouse/measures", test_measures);
  return g_test_run ();
}
