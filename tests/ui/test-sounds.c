/* Which sounds each move of a game asks for. Needs no display and no sound server. */

#include "tests/records/sample-games.h"
#include "ui/feedback/hunch-mastermind-sounds.h"
#include "ui/feedback/hunch-minehunter-sounds.h"

/* Mines on cells 3, 13 and 19:
 *
 *   0 0 1 * 1
 *   0 0 2 2 2
 *   0 0 1 * 2
 *   0 0 1 2 *
 */
static const guint mines[] = { 3, 13, 19 };

typedef struct
{
  HunchSequencer *sequencer;
  gpointer game;
  GString *heard;
} Fixture;

static void
listen (Fixture *self, const char *sound)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.wav", g_getenv ("HUNCH_SOUNDDIR"), sound);

  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
  g_string_append_printf (self->heard, "%s%s", self->heard->len > 0 ? " " : "", sound);
}

/* Waits until the sequencer has no timer left, so that a sound too many is caught as well. */
#define assert_heard(self, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    while (g_main_context_find_source_by_user_data (NULL, (self)->sequencer) != NULL)              \
      g_main_context_iteration (NULL, TRUE);                                                       \
    g_assert_cmpstr ((self)->heard->str, ==, expected);                                            \
    g_string_truncate ((self)->heard, 0);                                                          \
  }                                                                                                \
  G_STMT_END

static void
set_up (Fixture *self, gconstpointer data)
{
  self->sequencer = hunch_sequencer_new ();
  self->heard = g_string_new (NULL);
  g_signal_connect_swapped (self->sequencer, "due", G_CALLBACK (listen), self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_object (&self->sequencer);
  g_object_unref (self->game);
  g_string_free (self->heard, TRUE);
}

static void
begin_mastermind (Fixture *self)
{
  self->game = sample_mastermind_new ();
  hunch_mastermind_sounds_follow (self->sequencer, self->game);
}

static void
submit (Fixture *self, const char *digits)
{
  HunchTurn turn = { 0 };

  for (guint hole = 0; digits[hole] != '\0'; hole++)
    turn.guess.pegs[hole] = digits[hole] - '1';
  hunch_mastermind_game_play (self->game, &turn);
}

static void
begin_minehunter (Fixture *self, HunchStyle style)
{
  HunchMinehunterSettings settings = { .style = style, .size = { 5, 4, G_N_ELEMENTS (mines) } };
  guint8 cells[20] = { 0 };
  g_autoptr (HunchField) field = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (mines); i++)
    cells[mines[i]] = TRUE;
  field = hunch_field_new (5, 4, cells);
  self->game = hunch_minehunter_game_new_on_field (&settings, field);
  hunch_minehunter_sounds_follow (self->sequencer, self->game);
}

static void
test_pegs (Fixture *self, gconstpointer data)
{
  begin_mastermind (self);
  hunch_mastermind_game_select_color (self->game, HUNCH_COLOR_GREEN);
  assert_heard (self, "peg-lift");
  hunch_mastermind_game_click_hole (self->game, 0, 2);
  assert_heard (self, "peg-drop-2");
  hunch_mastermind_game_move_dot (self->game, 1);
  assert_heard (self, "peg-point");
  hunch_mastermind_game_submit (self->game);
  assert_heard (self, "peg-refused");
  hunch_mastermind_game_place (self->game, 0, 2, HUNCH_COLOR_NONE);
  assert_heard (self, "peg-remove");
}

static void
test_pins (Fixture *self, gconstpointer data)
{
  begin_mastermind (self);
  submit (self, "5555");
  assert_heard (self, "peg-submit pin-none");
  submit (self, "4215");
  assert_heard (self, "peg-submit pin-black-1 pin-white-1 pin-white-2");
  hunch_mastermind_game_repeat_guess (self->game);
  assert_heard (self, "peg-drop-3 peg-drop-1 peg-drop-0 peg-drop-4");
  submit (self, "1234");
  assert_heard (self,
                "peg-submit pin-black-1 pin-black-2 pin-black-3 pin-black-4 cover-open peg-win");
}

static void
test_giving_up (Fixture *self, gconstpointer data)
{
  begin_mastermind (self);
  hunch_game_give_up (self->game);
  assert_heard (self, "cover-open peg-loss");
}

static void
test_hiding (Fixture *self, gconstpointer data)
{
  HunchMastermindSettings settings =
      hunch_mastermind_settings_for_level (HUNCH_LEVEL_REGULAR, HUNCH_PIN_RULE_ORIGINAL);

  settings.player_hides = TRUE;
  self->game = hunch_mastermind_game_new (&settings, NULL);
  hunch_mastermind_sounds_follow (self->sequencer, self->game);
  hunch_mastermind_game_ask (self->game, &(HunchCode){ { 0, 0, 1, 5 } });
  assert_heard (self, "peg-drop-0 peg-drop-0 peg-drop-1 peg-drop-5");
  hunch_mastermind_game_set_pins (self->game, (HunchPins){ 2, 1 });
  assert_heard (self, "pin-black-2 pin-white-1");
  hunch_mastermind_game_set_pins (self->game, (HunchPins){ 4, 0 });
  hunch_mastermind_game_submit (self->game);
  assert_heard (self, "pin-black-4 peg-submit cover-open peg-win");
}

static void
test_nothing_outlasts_the_sequencer (Fixture *self, gconstpointer data)
{
  gpointer address = self->sequencer;

  begin_mastermind (self);
  submit (self, "1235");
  g_assert_finalize_object (g_steal_pointer (&self->sequencer));
  g_assert_null (g_main_context_find_source_by_user_data (NULL, address));
  submit (self, "1234");
  g_assert_cmpstr (self->heard->str, ==, "peg-submit");
}

static void
test_number_only_while_it_shows (Fixture *self, gconstpointer data)
{
  begin_minehunter (self, HUNCH_STYLE_HUNT);
  hunch_minehunter_game_walk (self->game, -1, 0);
  assert_heard (self, "bump");
  hunch_minehunter_game_walk_to (self->game, 7);
  assert_heard (self, "step-1");
  hunch_minehunter_game_reveal (self->game, 7);
  assert_heard (self, "dig number-2");
  hunch_minehunter_game_walk (self->game, 1, 0);
  assert_heard (self, "step-0");
  hunch_minehunter_game_walk (self->game, -1, 0);
  assert_heard (self, "number-2");

  /* The hunter stands on neither of these cells. The hint comes last, as it may take any. */
  hunch_minehunter_game_play (self->game, (HunchMineMove){ HUNCH_MINE_MOVE_REVEAL, 14 });
  assert_heard (self, "dig");
  hunch_minehunter_game_hint (self->game);
  assert_heard (self, "hint");
}

static void
test_flags (Fixture *self, gconstpointer data)
{
  begin_minehunter (self, HUNCH_STYLE_HUNT);
  hunch_minehunter_game_reveal (self->game, 0);
  assert_heard (self, "dig number-0");
  hunch_minehunter_game_toggle_flag (self->game, 0);
  assert_heard (self, "field-refused");
  hunch_minehunter_game_toggle_flag (self->game, 1);
  hunch_minehunter_game_toggle_flag (self->game, 1);
  assert_heard (self, "flag unflag");
  for (guint i = 0; i < G_N_ELEMENTS (mines); i++)
    hunch_minehunter_game_toggle_flag (self->game, mines[i]);
  assert_heard (self, "flag flag flag fanfare");
}

static void
test_sweep (Fixture *self, gconstpointer data)
{
  begin_minehunter (self, HUNCH_STYLE_SWEEP);
  hunch_minehunter_game_reveal (self->game, 0);
  assert_heard (self, "flood");
  hunch_minehunter_game_reveal (self->game, 4);
  assert_heard (self, "dig number-1");
  hunch_minehunter_game_reveal (self->game, 3);
  assert_heard (self, "blast");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *, gconstpointer);
  } tests[] = {
    { "/sounds/pegs", test_pegs },
    { "/sounds/pins", test_pins },
    { "/sounds/giving-up", test_giving_up },
    { "/sounds/hiding", test_hiding },
    { "/sounds/nothing-outlasts-the-sequencer", test_nothing_outlasts_the_sequencer },
    { "/sounds/number-only-while-it-shows", test_number_only_while_it_shows },
    { "/sounds/flags", test_flags },
    { "/sounds/sweep", test_sweep },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
