#include "sample-games.h"

#include "records/store/hunch-files.h"
#include "records/store/hunch-ledger.h"

#include <glib/gstdio.h>

static guint
pick (HunchRandom *random, guint min, guint max)
{
  return min + hunch_random_below (random, max - min + 1);
}

HunchGame *
sample_game_new (HunchGameKind kind, HunchRandom *random)
{
  HunchMastermindSettings code = { 0 };
  HunchMinehunterSettings mines = { 0 };

  if (kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      code.rules.pin_rule = pick (random, 0, 1);
      code.rules.n_pegs = pick (random, HUNCH_MIN_PEGS, HUNCH_MAX_PEGS);
      code.rules.n_colors = pick (random, HUNCH_MIN_COLORS, HUNCH_MAX_COLORS);
      code.rules.repeats = code.rules.n_colors < code.rules.n_pegs || pick (random, 0, 1);
      code.n_tries = pick (random, HUNCH_MIN_TRIES, HUNCH_MAX_TRIES);
      return HUNCH_GAME (hunch_mastermind_game_new_random (&code, hunch_random_next (random)));
    }

  mines.size.width = pick (random, HUNCH_MIN_SIDE, 12);
  mines.size.height = pick (random, HUNCH_MIN_SIDE, 12);
  mines.size.n_mines = pick (random, 1, hunch_field_size_count_cells (&mines.size) / 4);
  mines.style = pick (random, 0, 1);
  mines.question_marks = pick (random, 0, 1) == 1;
  return HUNCH_GAME (hunch_minehunter_game_new (&mines, hunch_random_next (random)));
}

static void
act_in_mastermind (HunchMastermindGame *game, HunchRandom *random)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
  HunchColor color = hunch_random_below (random, rules->n_colors);
  guint hole = hunch_random_below (random, rules->n_pegs);
  guint action = hunch_random_below (random, 16);

  if (action == 0)
    hunch_mastermind_game_backspace (game);
  else if (action == 1)
    hunch_mastermind_game_toggle_hold (game, hole);
  else if (action == 2)
    {
      hunch_mastermind_game_toggle_cross (game, color);
      for (guint i = 0; i <= color % 2; i++)
        {
          hunch_mastermind_game_cycle_note (game, hole, color);
          hunch_mastermind_game_cycle_note (game, HUNCH_ANY_PEG, hole % rules->n_colors);
        }
    }
  else if (action == 3)
    hunch_mastermind_game_select_color (game, color);
  else if (action < 8)
    hunch_mastermind_game_submit (game);
  else
    hunch_mastermind_game_type (game, color);
}

static void
act_in_minehunter (HunchMinehunterGame *game, HunchRandom *random)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;
  guint cell = hunch_random_below (random, hunch_field_size_count_cells (size));
  guint action = hunch_random_below (random, 16);

  if (action == 0)
    hunch_minehunter_game_hint (game);
  else if (action < 6)
    hunch_minehunter_game_toggle_flag (game, cell);
  else if (action < 10)
    hunch_minehunter_game_walk_to (game, cell);
  else
    hunch_minehunter_game_reveal (game, cell);
}

void
sample_game_act (HunchGame *game, HunchRandom *random)
{
  guint rarity = hunch_random_below (random, 200);

  if (hunch_game_get_paused (game) || rarity < 4)
    hunch_game_set_paused (game, !hunch_game_get_paused (game));
  else if (rarity == 4)
    hunch_game_give_up (game);
  else if (rarity == 5)
    hunch_game_mark_assisted (game);
  else if (HUNCH_IS_MASTERMIND_GAME (game))
    act_in_mastermind (HUNCH_MASTERMIND_GAME (game), random);
  else
    act_in_minehunter (HUNCH_MINEHUNTER_GAME (game), random);
}

HunchGame *
sample_mastermind_new (void)
{
  HunchMastermindSettings settings =
      hunch_mastermind_settings_for_level (HUNCH_LEVEL_REGULAR, HUNCH_PIN_RULE_ORIGINAL);

  return HUNCH_GAME (hunch_mastermind_game_new (&settings, &(HunchCode){ { 0, 1, 2, 3 } }));
}

void
sample_mastermind_guess (HunchGame *game, const char *digits)
{
  HunchMastermindGame *mastermind = HUNCH_MASTERMIND_GAME (game);
  HunchTurn turn = { 0 };

  g_assert_true (hunch_code_from_digits (&hunch_mastermind_game_get_settings (mastermind)->rules,
                                         digits, &turn.guess));
  g_assert_cmpint (hunch_mastermind_game_play (mastermind, &turn), ==, HUNCH_PEG_DONE);
}

static void
describe_code (GString *text, const HunchCodeRules *rules, const HunchCode *code, HunchPins pins)
{
  g_autofree char *digits = code != NULL ? hunch_code_to_digits (rules, code) : g_strdup ("none");

  g_string_append_printf (text, " %s=%d,%d", digits, pins.black, pins.white);
}

static void
describe_mastermind (GString *text, HunchMastermindGame *game)
{
  const HunchMastermindSettings *settings = hunch_mastermind_game_get_settings (game);
  const HunchCodeRules *rules = &settings->rules;
  const HunchDraft *draft = hunch_mastermind_game_get_draft (game);
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game, &n_turns);

  g_string_append_printf (text, " %u %u %u %d %u %u %u %u %u %d", rules->pin_rule, rules->n_pegs,
                          rules->n_colors, rules->repeats, settings->n_tries, draft->dot,
                          draft->held, hunch_mastermind_game_get_n_given (game),
                          hunch_mastermind_game_get_selected_color (game),
                          hunch_mastermind_game_get_gave_up (game));
  for (guint peg = 0; peg < rules->n_pegs; peg++)
    g_string_append_printf (text, " %u/%u", draft->notes.no[peg], draft->notes.yes[peg]);
  for (guint color = 0; color < rules->n_colors; color++)
    g_string_append_printf (text, " %u", draft->notes.wrong_counts[color]);
  describe_code (text, rules, hunch_mastermind_game_get_secret (game), (HunchPins){ 0 });
  describe_code (text, rules, &draft->row, draft->pins);
  for (guint i = 0; i < n_turns; i++)
    describe_code (text, rules, &turns[i].guess, turns[i].pins);
}

static void
describe_minehunter (GString *text, HunchMinehunterGame *game)
{
  const HunchMinehunterSettings *settings = hunch_minehunter_game_get_settings (game);
  const HunchField *field = hunch_minehunter_game_get_field (game);
  guint n_moves;
  const HunchMineMove *moves = hunch_minehunter_game_get_moves (game, &n_moves);

  g_string_append_printf (text, " %u %u %u %d %d %u %u %u", settings->size.width,
                          settings->size.n_mines, settings->style, settings->no_guess,
                          settings->question_marks, hunch_minehunter_game_get_score (game),
                          hunch_minehunter_game_get_hunter (game),
                          hunch_minehunter_game_get_steps (game));
  for (guint i = 0; i < n_moves; i++)
    g_string_append_printf (text, " %u@%u", moves[i].kind, moves[i].cell);

  for (guint cell = 0; cell < hunch_field_size_count_cells (&settings->size); cell++)
    {
      HunchCellView view = hunch_minehunter_game_get_cell (game, cell);

      g_string_append_printf (text, " %u%d%d", view.state, view.hinted,
                              field != NULL && hunch_field_has_mine (field, cell));
    }
}

static char *
describe (HunchGame *game)
{
  GString *text = g_string_new (hunch_game_get_id (game));

  g_string_append_printf (text, " %u %u %d %d %" G_GUINT64_FORMAT, hunch_game_get_state (game),
                          hunch_game_get_origin (game), hunch_game_get_paused (game),
                          hunch_game_get_assisted (game), hunch_game_get_elapsed_ms (game));
  g_string_append_printf (text, " %d", hunch_game_get_retry (game));
  for (guint move = 0; move < hunch_game_get_n_moves (game); move++)
    g_string_append_printf (text, " %" G_GUINT64_FORMAT, hunch_game_get_move_time (game, move));

  if (HUNCH_IS_MASTERMIND_GAME (game))
    describe_mastermind (text, HUNCH_MASTERMIND_GAME (game));
  else
    describe_minehunter (text, HUNCH_MINEHUNTER_GAME (game));

  return g_string_free (text, FALSE);
}

void
assert_same_game (HunchGame *game, HunchGame *expected)
{
  g_autofree char *description = NULL;
  g_autofree char *expected_description = describe (expected);

  g_assert_nonnull (game);
  description = describe (game);
  g_assert_cmpstr (description, ==, expected_description);
  g_assert_cmpstr (hunch_game_get_day (game), ==, hunch_game_get_day (expected));
}

void
sample_mastermind_win (HunchGame *game)
{
  HunchMastermindGame *mastermind = HUNCH_MASTERMIND_GAME (game);
  g_autofree char *digits =
      hunch_code_to_digits (&hunch_mastermind_game_get_settings (mastermind)->rules,
                            hunch_mastermind_game_get_secret (mastermind));

  sample_mastermind_guess (game, digits);
}

void
write_sample_history (const char *folder, guint n_games)
{
  static const char *const setups[] = { "hunt-8x8x8", "mastermind-4x6x8-original",
                                        "sweep-30x16x99-noguess",
                                        "mastermind-6x10x16-classic-unique" };
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_autofree char *path = g_build_filename (folder, "history", NULL);
  HunchRandom random = hunch_random_from_seed (4);
  g_autofree char *text = NULL;

  for (guint i = 0; i < n_games; i++)
    {
      const char *setup = setups[(n_games - 1 - i) % G_N_ELEMENTS (setups)];
      HunchResult result = { .attempt = i % 7 != 0 ? HUNCH_ATTEMPT_UNAIDED : HUNCH_ATTEMPT_RETRY,
                             .finished_at = 1700000000 + i * 600 };
      gboolean won = pick (&random, 0, 3) > 0;

      g_snprintf (result.id, sizeof result.id, "%08x-0000-4000-8000-000000000000", i);
      hunch_setup_scan (&result.setup, &(HunchScanner){ setup, setup + strlen (setup) });
      result.outcome = won ? HUNCH_OUTCOME_WON : HUNCH_OUTCOME_LOST;
      result.elapsed_ms = pick (&random, 20000, 300000);
      if (hunch_setup_keeps_score (&result.setup))
        result.score = 2 * pick (&random, 10, 60);
      else if (won && result.setup.kind == HUNCH_GAME_KIND_MASTERMIND)
        result.score = pick (&random, 1, 4) + pick (&random, 1, 4);
      result.rating = (HunchRating){ HUNCH_RATING_STATE_RATED, 30 + 40 * i / n_games + i * 7 % 30,
                                     i * 13 % 100 };
      result.rating.n_missed[3] = !won;
      g_array_append_val (results, result);
    }

  text = hunch_ledger_compose (results);
  g_assert_true (hunch_file_write (path, text, FALSE, NULL));
}

static void
on_history_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  *(GListModel **) user_data = hunch_records_load_history_finish (result, &error);
  g_assert_no_error (error);
}

GListModel *
load_history (HunchRecords *records)
{
  GListModel *history = NULL;

  hunch_records_load_history_async (records, NULL, on_history_loaded, &history);
  while (history == NULL)
    g_main_context_iteration (NULL, TRUE);

  return history;
}

guint
count_games (HunchRecords *records)
{
  g_autoptr (GListModel) history = load_history (records);
  g_autoptr (HunchStatistics) any = g_list_model_get_item (history, 0);

  return any != NULL ? hunch_statistics_get_all_results (any)->len : 0;
}

char *
read_fixture (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "records", "version-1", name, NULL);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

char *
describe_puzzle (HunchGame *game)
{
  HunchSetup setup = hunch_setup_for_game (game);
  GString *text = g_string_new (NULL);

  hunch_setup_write (&setup, text);
  if (setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      const HunchCode *secret = hunch_mastermind_game_get_secret (HUNCH_MASTERMIND_GAME (game));
      g_autofree char *digits = hunch_code_to_digits (&setup.mastermind.rules, secret);

      g_string_append_printf (text, " %s", digits);
    }
  else
    {
      HunchMinehunterGame *mines = HUNCH_MINEHUNTER_GAME (game);

      g_string_append_printf (text, " @%u", hunch_minehunter_game_get_first_cell (mines));
      for (guint cell = 0; cell < hunch_field_size_count_cells (&setup.minehunter.size); cell++)
        if (hunch_field_has_mine (hunch_minehunter_game_get_field (mines), cell))
          g_string_append_printf (text, " %u", cell);
    }

  return g_string_free (text, FALSE);
}

void
remove_tree (const char *path)
{
  g_auto (GStrv) names = hunch_folder_list (path);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *child = g_build_filename (path, *name, NULL);

      remove_tree (child);
    }

  g_assert_no_errno (g_remove (path));
}

const char *
make_folder (void)
{
  char *folder = g_dir_make_tmp ("hunch-test-XXXXXX", NULL);

  g_test_queue_free (folder);
  g_test_queue_destroy ((GDestroyNotify) remove_tree, folder);
  return folder;
}
