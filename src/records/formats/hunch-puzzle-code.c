#include "records/formats/hunch-puzzle-code.h"

#include "records/formats/hunch-daily.h"
#include "records/formats/hunch-puzzle.h"

#include <glib/gi18n.h>

static gboolean
fill_puzzle (HunchPuzzle *puzzle, HunchGame *game, GError **error)
{
  const HunchField *field;

  if (hunch_game_get_level (game) != NULL ||
      (HUNCH_IS_MINEHUNTER_GAME (game) &&
       hunch_minehunter_game_get_terrain (HUNCH_MINEHUNTER_GAME (game)) != NULL))
    {
      g_set_error_literal (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_NO_LAYOUT,
                           _ ("A level has no puzzle code."));
      return FALSE;
    }

  puzzle->setup = hunch_setup_for_game (game);
  if (puzzle->setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      const HunchCode *secret = hunch_mastermind_game_get_secret (HUNCH_MASTERMIND_GAME (game));

      if (secret == NULL)
        g_set_error_literal (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_NO_LAYOUT,
                             _ ("There is no puzzle code when you hide the pegs yourself."));
      else
        puzzle->secret = *secret;

      return secret != NULL;
    }

  puzzle->first_cell = hunch_minehunter_game_get_first_cell (HUNCH_MINEHUNTER_GAME (game));
  if (puzzle->first_cell == HUNCH_NO_CELL)
    {
      g_set_error_literal (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_NO_LAYOUT,
                           _ ("There is no puzzle code until a cell has been revealed."));
      return FALSE;
    }

  field = hunch_minehunter_game_get_field (HUNCH_MINEHUNTER_GAME (game));
  for (guint cell = 0; cell < hunch_field_size_count_cells (hunch_field_get_size (field)); cell++)
    puzzle->mines[cell] = !!hunch_field_has_mine (field, cell);

  return TRUE;
}

char *
hunch_puzzle_code_for_game (HunchGame *game, GError **error)
{
  g_autofree HunchPuzzle *puzzle = g_new0 (HunchPuzzle, 1);

  g_return_val_if_fail (HUNCH_IS_GAME (game), NULL);

  return fill_puzzle (puzzle, game, error) ? hunch_base32_code_write (puzzle) : NULL;
}

static HunchGame *
start_game (const HunchPuzzle *puzzle)
{
  const HunchMinehunterSettings *settings = &puzzle->setup.minehunter;
  g_autoptr (HunchField) field = NULL;

  if (puzzle->setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      HunchGame *game =
          HUNCH_GAME (hunch_mastermind_game_new (&puzzle->setup.mastermind, &puzzle->secret));

      hunch_game_set_origin (game, HUNCH_ORIGIN_PUZZLE);
      return game;
    }

  field = hunch_field_new (settings->size.width, settings->size.height, puzzle->mines);
  return HUNCH_GAME (hunch_minehunter_game_new_puzzle (settings, field, puzzle->first_cell));
}

static char *
describe_limits (HunchGameKind kind)
{
  if (kind == HUNCH_GAME_KIND_MINEHUNTER)
    return g_strdup_printf (
        /* Translators: the numbers are the shortest and the longest side, 4 and 100. */
        _ ("This puzzle is past the limits: each side of a field has from %d to %d cells."),
        HUNCH_MIN_SIDE, HUNCH_MAX_SIDE);

  return g_strdup_printf (
      /* Translators: the numbers are three ranges: 3 to 6, 2 to 10 and 4 to 16. */
      _ ("This puzzle is past the limits: a game has %d to %d pegs, %d to %d colours and %d to %d tries."),
      HUNCH_MIN_PEGS, HUNCH_MAX_PEGS, HUNCH_MIN_COLORS, HUNCH_MAX_COLORS, HUNCH_MIN_TRIES,
      HUNCH_MAX_TRIES);
}

static char *
describe_fault (HunchRecordsError fault, const HunchPuzzle *puzzle)
{
  switch (fault)
    {
    case HUNCH_RECORDS_ERROR_DAMAGED:
      return g_strdup (_ ("This puzzle code has a typo in it."));
    case HUNCH_RECORDS_ERROR_NEWER_VERSION:
      return g_strdup (_ ("This puzzle code needs a newer version of Hunch."));
    case HUNCH_RECORDS_ERROR_CUT_OFF:
      return g_strdup (_ ("This puzzle code is cut off, or part of it is missing."));
    case HUNCH_RECORDS_ERROR_SEED_ONLY:
      return g_strdup (
          /* Translators: "game ID" and "random seed" are terms of Simon Tatham's puzzles. */
          _ ("This holds only a random seed for another program. Make a move there, then copy its game ID."));
    case HUNCH_RECORDS_ERROR_AMBIGUOUS:
      return g_strdup (_ ("This text is ambiguous: it holds more than one puzzle."));
    case HUNCH_RECORDS_ERROR_TOO_EARLY:
      return g_strdup (_ ("This daily puzzle is for a day that has not come yet."));
    case HUNCH_RECORDS_ERROR_PAST_LIMITS:
      return describe_limits (puzzle->setup.kind);
    default:
      return g_strdup (
          /* Translators: leave HUNCH1 as it is. Mines and Guess are the names of two programs. */
          _ ("This is neither a puzzle code, which starts with HUNCH1, nor a game ID from Simon Tatham’s Mines or Guess."));
    }
}

static gboolean
holds_puzzle (HunchGame *game, const HunchPuzzle *puzzle)
{
  g_autofree char *code_of_game = hunch_puzzle_code_for_game (game, NULL);
  g_autofree char *code = hunch_base32_code_write (puzzle);

  return g_strcmp0 (code_of_game, code) == 0;
}

/* A daily puzzle may come with its own code, and is then still one puzzle. */
static HunchGame *
find_game (const char *text, HunchPuzzle *puzzle, HunchRecordsError *fault)
{
  gboolean has_code = hunch_puzzle_find (puzzle, text, fault);
  g_autoptr (HunchGame) daily = NULL;
  gboolean names_others;
  HunchGameKind kind;
  GDate day;

  if (*fault == HUNCH_RECORDS_ERROR_AMBIGUOUS)
    return NULL;
  if (!hunch_daily_find_tag (text, &kind, &day, &names_others))
    return has_code ? start_game (puzzle) : NULL;

  daily = hunch_daily_new_game (kind, &day);
  if (names_others || (has_code && !holds_puzzle (daily, puzzle)))
    *fault = HUNCH_RECORDS_ERROR_AMBIGUOUS;
  else if (!hunch_daily_has_begun (&day))
    *fault = HUNCH_RECORDS_ERROR_TOO_EARLY;
  else
    return g_steal_pointer (&daily);

  return NULL;
}

HunchGame *
hunch_puzzle_code_open (const char *text, GError **error)
{
  g_autofree HunchPuzzle *puzzle = g_new0 (HunchPuzzle, 1);
  g_autofree char *message = NULL;
  HunchRecordsError fault;
  HunchGame *game;

  g_return_val_if_fail (text != NULL, NULL);

  if (strnlen (text, HUNCH_MAX_PUZZLE_CODE_BYTES + 1) > HUNCH_MAX_PUZZLE_CODE_BYTES)
    {
      g_set_error_literal (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_PAST_LIMITS,
                           _ ("This text is far too long to be a puzzle code."));
      return NULL;
    }

  game = find_game (text, puzzle, &fault);
  if (game != NULL)
    return game;

  message = describe_fault (fault, puzzle);
  g_set_error_literal (error, HUNCH_RECORDS_ERROR, fault, message);
  return NULL;
}
