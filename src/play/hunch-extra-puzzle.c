#include "play/hunch-extra-puzzle.h"

#include "mastermind/coach/hunch-logic-puzzle.h"
#include "play/hunch-level-game.h"

static char *
to_level_id (HunchPuzzleOrder order)
{
  return g_strdup_printf ("logic-extra-%u-%s", order.grade,
                          order.pin_rule == HUNCH_PIN_RULE_CLASSIC ? "classic" : "original");
}

gboolean
hunch_extra_puzzle_get_order (HunchGame *game, HunchPuzzleOrder *order)
{
  for (order->grade = 1; order->grade <= HUNCH_N_LOGIC_GRADES; order->grade++)
    for (order->pin_rule = 0; order->pin_rule <= HUNCH_PIN_RULE_CLASSIC; order->pin_rule++)
      {
        g_autofree char *id = to_level_id (*order);

        if (g_strcmp0 (id, hunch_game_get_level (game)) == 0)
          return TRUE;
      }

  return FALSE;
}

HunchGame *
hunch_extra_puzzle_load (HunchRecords *records, HunchPuzzleOrder order)
{
  g_autofree char *id = to_level_id (order);

  return hunch_records_load_level (records, HUNCH_GAME_KIND_MASTERMIND, id);
}

static gpointer
make_game (HunchJob *job, gconstpointer input, GError **error)
{
  const HunchPuzzleOrder *order = input;
  HunchLogicPuzzle puzzle = hunch_logic_puzzle_generate (order->pin_rule, order->grade,
                                                         hunch_random_from_entropy ().state);
  HunchGivenRows rows = { puzzle.rules, puzzle.secret, .n_turns = puzzle.n_turns };
  g_autofree char *id = to_level_id (*order);
  HunchGame *game;

  memcpy (rows.turns, puzzle.turns, puzzle.n_turns * sizeof *puzzle.turns);
  game = hunch_level_game_new_for_rows (&rows);
  hunch_game_set_level (game, id);
  return game;
}

void
hunch_extra_puzzle_make (HunchWorker *worker,
                         HunchPuzzleOrder order,
                         void (*done) (gpointer owner, gpointer game),
                         gpointer owner)
{
  HunchJobType type = { make_game, done, g_free, g_object_unref };

  hunch_worker_run (worker, &type, g_memdup2 (&order, sizeof order), owner);
}
