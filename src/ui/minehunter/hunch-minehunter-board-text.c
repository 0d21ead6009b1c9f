#include "ui/minehunter/hunch-minehunter-board-text.h"

#include "records/statistics/hunch-game-label.h"

#include <glib/gi18n.h>

/* The hunter's cell with its neighbours makes a square of this many a side. */
#define SQUARE_SIDE 3

static char *
describe_number (int number)
{
  /* Translators: what a cell holds, as in "Row 2, column 5: 3 mines nearby". */
  return g_strdup_printf (ngettext ("%d mine nearby", "%d mines nearby", number), number);
}

static const char *
get_state_word (HunchCellState state)
{
  static const char *const words[] = {
    /* Translators: this and the next six tell a screen reader the state of a cell of the minefield,
     * as in "Row 2, column 5: covered". */
    [HUNCH_CELL_COVERED] = NC_ ("cell", "covered"),
    [HUNCH_CELL_FLAGGED] = NC_ ("cell", "flagged"),
    [HUNCH_CELL_QUESTIONED] = NC_ ("cell", "question mark"),
    [HUNCH_CELL_REVEALED] = NC_ ("cell", "revealed"),
    [HUNCH_CELL_EXPLODED] = NC_ ("cell", "exploded mine"),
    [HUNCH_CELL_MINE] = NC_ ("cell", "mine"),
    [HUNCH_CELL_WRONG_FLAG] = NC_ ("cell", "wrong flag"),
  };

  return g_dpgettext2 (NULL, "cell", words[state]);
}

static char *
describe_contents (const HunchCellLook *look)
{
  if (look->note.number != HUNCH_NUMBER_HIDDEN)
    return describe_number (look->note.number);
  if (look->note.percent == HUNCH_NO_ODDS)
    return g_strdup (get_state_word (look->state));

  /* Translators: %s is the state of a cell, such as "covered"; %d%% is a percentage. */
  return g_strdup_printf (_ ("%s, %d%% chance of a mine"), get_state_word (look->state),
                          look->note.percent);
}

static char *
describe_look (const HunchCellLook *look)
{
  g_autofree char *contents = NULL;

  if (look->ground == HUNCH_GROUND_GAP)
    /* Translators: tells a screen reader of water, a tree or a rock in the minefield. */
    return g_strdup (C_ ("cell", "no ground"));
  if (look->light == HUNCH_LIGHT_NONE && look->state == HUNCH_CELL_COVERED)
    /* Translators: the state of a cell of a cave that the lantern does not reach. */
    return g_strdup (C_ ("cell", "dark"));

  contents = describe_contents (look);
  switch ((HunchGround) look->ground)
    {
    case HUNCH_GROUND_SIGNPOST:
      /* Translators: this and the next three tell a screen reader what stands on a cell. %s is its
       * state, such as "covered" or "2 mines nearby". */
      return g_strdup_printf (_ ("%s, signpost"), contents);
    case HUNCH_GROUND_BRIDGE:
      /* Translators: %s is the state of a cell. */
      return g_strdup_printf (_ ("%s, bridge"), contents);
    case HUNCH_GROUND_CLIFF:
      /* Translators: %s is the state of a cell. */
      return g_strdup_printf (_ ("%s, top of a cliff"), contents);
    case HUNCH_GROUND_LADDER:
      /* Translators: %s is the state of a cell. */
      return g_strdup_printf (_ ("%s, top of a ladder"), contents);
    default:
      return g_steal_pointer (&contents);
    }
}

char *
hunch_field_name_cell (const HunchFieldSize *size, guint cell, const HunchCellLook *look)
{
  g_autofree char *contents = describe_look (look);

  /* Translators: a cell's name for a screen reader. %s is "covered", "2 mines nearby" or the like.
   */
  return g_strdup_printf (_ ("Row %u, column %u: %s"), cell / size->width + 1,
                          cell % size->width + 1, contents);
}

static char *
describe_neighbor (int across, int down, const char *contents)
{
  switch ((down + 1) * SQUARE_SIDE + across + 1)
    {
    case 0:
      /* Translators: this and the next seven are read out for the cells around the hunter, as they
       * lie on the screen. %s is "covered", "2 mines nearby" or the like. */
      return g_strdup_printf (_ ("Up left: %s."), contents);
    case 1:
      /* Translators: the cell above the hunter. %s is its state. */
      return g_strdup_printf (_ ("Up: %s."), contents);
    case 2:
      /* Translators: the cell above and to the right of the hunter. %s is its state. */
      return g_strdup_printf (_ ("Up right: %s."), contents);
    case SQUARE_SIDE:
      /* Translators: the cell to the left of the hunter. %s is its state. */
      return g_strdup_printf (_ ("Left: %s."), contents);
    case SQUARE_SIDE + 2:
      /* Translators: the cell to the right of the hunter. %s is its state. */
      return g_strdup_printf (_ ("Right: %s."), contents);
    case 2 * SQUARE_SIDE:
      /* Translators: the cell below and to the left of the hunter. %s is its state. */
      return g_strdup_printf (_ ("Down left: %s."), contents);
    case 2 * SQUARE_SIDE + 1:
      /* Translators: the cell below the hunter. %s is its state. */
      return g_strdup_printf (_ ("Down: %s."), contents);
    default:
      /* Translators: the cell below and to the right of the hunter. %s is its state. */
      return g_strdup_printf (_ ("Down right: %s."), contents);
    }
}

char *
hunch_field_describe_surroundings (HunchMinehunterGame *game, const HunchFieldNotes *notes)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;
  int width = (int) size->width;
  guint hunter = hunch_minehunter_game_get_hunter (game);
  HunchCellLook underfoot = hunch_cell_look_get (game, notes, hunter);
  g_autofree char *name = hunch_field_name_cell (size, hunter, &underfoot);
  GString *text = g_string_new (name);
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_field_size_list_neighbors (size, hunter, neighbors);

  for (guint i = 0; i < n_neighbors; i++)
    {
      HunchCellLook look = hunch_cell_look_get (game, notes, neighbors[i]);
      g_autofree char *contents = describe_look (&look);
      g_autofree char *line =
          describe_neighbor ((int) neighbors[i] % width - (int) hunter % width,
                             (int) neighbors[i] / width - (int) hunter / width, contents);

      g_string_append_printf (text, "\n%s", line);
    }

  return g_string_free (text, FALSE);
}

char *
hunch_field_describe_flags_left (int n_flags)
{
  if (n_flags < 0)
    /* Translators: there are more flags on the field than mines. */
    return g_strdup_printf (ngettext ("%u flag too many", "%u flags too many", -n_flags), -n_flags);

  /* Translators: %u is how many flags the player has yet to plant. */
  return g_strdup_printf (ngettext ("%u flag left", "%u flags left", n_flags), n_flags);
}

static char *
describe_uncovering (HunchMinehunterGame *game, const HunchMineMove *move, guint n_uncovered)
{
  HunchCellLook look = hunch_cell_look_get (game, NULL, move->cell);

  if (hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_LOST || n_uncovered == 0)
    return NULL;
  if (move->kind != HUNCH_MINE_MOVE_CHORD && n_uncovered == 1)
    return describe_look (&look);

  /* Translators: said when one move uncovers an area of the minefield. */
  return g_strdup_printf (ngettext ("%u cell revealed", "%u cells revealed", n_uncovered),
                          n_uncovered);
}

static char *
describe_move (HunchMinehunterGame *game, const HunchMineMove *move, guint n_uncovered)
{
  guint width = hunch_minehunter_game_get_settings (game)->size.width;
  int n_flags = hunch_minehunter_game_get_flags_left (game);

  switch (move->kind)
    {
    case HUNCH_MINE_MOVE_REVEAL:
    case HUNCH_MINE_MOVE_CHORD:
      return describe_uncovering (game, move, n_uncovered);
    case HUNCH_MINE_MOVE_HINT:
      /* Translators: the numbers say where the cell is. */
      return g_strdup_printf (_ ("The hint revealed row %u, column %u."), move->cell / width + 1,
                              move->cell % width + 1);
    case HUNCH_MINE_MOVE_FLAG:
      if (n_flags < 0)
        return hunch_field_describe_flags_left (n_flags);
      /* Translators: said on planting a flag. %u is how many the player has yet to plant. */
      return g_strdup_printf (ngettext ("Flagged, %u left", "Flagged, %u left", n_flags), n_flags);
    case HUNCH_MINE_MOVE_QUESTION:
      return g_strdup (get_state_word (HUNCH_CELL_QUESTIONED));
    case HUNCH_MINE_MOVE_CLEAR:
      /* Translators: said on taking a flag or a question mark off a cell. */
      return g_strdup (_ ("Mark removed"));
    default:
      return NULL;
    }
}

char *
hunch_field_describe_refusal (HunchMineResult result)
{
  switch (result)
    {
    case HUNCH_MINE_AT_EDGE:
      return g_strdup (_ ("Edge of the field"));
    case HUNCH_MINE_TOO_STEEP:
      return g_strdup (_ ("Too steep. Find a ladder."));
    case HUNCH_MINE_ALREADY_REVEALED:
      return g_strdup (_ ("This cell is already revealed."));
    case HUNCH_MINE_CELL_FLAGGED:
      return g_strdup (_ ("Take the flag off to reveal this cell."));
    case HUNCH_MINE_REVEALED_TAKES_NO_FLAG:
      return g_strdup (_ ("A revealed cell takes no flag."));
    case HUNCH_MINE_NO_FLAGS_LEFT:
      return g_strdup (_ ("No flags left. Take one back first."));
    case HUNCH_MINE_CHORD_UNSATISFIED:
      return g_strdup (_ ("The flags around this number do not match it."));
    case HUNCH_MINE_HINT_TOO_DEAR:
      return g_strdup_printf (
          /* Translators: said when the score is too low for a hint. %d is 10. */
          ngettext ("A hint costs %d point.", "A hint costs %d points.", HUNCH_HINT_COST),
          HUNCH_HINT_COST);
    case HUNCH_MINE_NO_CELL_TO_HINT:
      return g_strdup (_ ("No safe cell is left for a hint."));
    default:
      return NULL;
    }
}

char *
hunch_field_describe_task (HunchMinehunterGame *game)
{
  guint n_mines = hunch_minehunter_game_get_settings (game)->size.n_mines;
  guint n_safe = hunch_minehunter_game_get_safe_left (game);

  switch (hunch_minehunter_game_get_task (game))
    {
    case HUNCH_MINE_TASK_START:
      return g_strdup (_ ("Reveal a cell to start."));
    case HUNCH_MINE_TASK_CLEAR:
      return g_strdup_printf (ngettext ("%u safe cell left", "%u safe cells left", n_safe), n_safe);
    case HUNCH_MINE_TASK_FLAG:
      return hunch_field_describe_flags_left (hunch_minehunter_game_get_flags_left (game));
    case HUNCH_MINE_TASK_FLAG_THE_REST:
      return g_strdup_printf (ngettext ("Every safe cell is revealed. Flag the %u mine to win.",
                                        "Every safe cell is revealed. Flag the %u mines to win.",
                                        n_mines),
                              n_mines);
    case HUNCH_MINE_TASK_MEND_FLAGS:
      return g_strdup (_ ("No flags left, and not all are on mines."));
    default:
      return g_strdup ("");
    }
}

/* A number is only spoken: on the status line it would outlast the hunter's visit. */
void
hunch_minehunter_describe_move (HunchGame *game,
                                gconstpointer played,
                                guint n_uncovered,
                                HunchPassage *passage)
{
  const HunchMineMove *move = played;
  HunchMinehunterGame *minehunter = HUNCH_MINEHUNTER_GAME (game);
  HunchMineTask task = hunch_minehunter_game_get_task (minehunter);

  if ((task == HUNCH_MINE_TASK_MEND_FLAGS && move->kind == HUNCH_MINE_MOVE_FLAG) ||
      (task == HUNCH_MINE_TASK_FLAG_THE_REST && n_uncovered > 0))
    {
      g_autofree char *what = describe_move (minehunter, move, n_uncovered);

      passage->text = hunch_field_describe_task (minehunter);
      passage->spoken = g_strjoin ("\n", what, passage->text, NULL);
    }
  else if (move->kind == HUNCH_MINE_MOVE_HINT)
    passage->text = describe_move (minehunter, move, n_uncovered);
  else
    passage->spoken = describe_move (minehunter, move, n_uncovered);
}

void
hunch_minehunter_describe_refusal (HunchGame *game, guint result, HunchPassage *passage)
{
  /* Whoever can see the field can see its fence. */
  if (result == HUNCH_MINE_AT_EDGE)
    passage->spoken = hunch_field_describe_refusal (result);
  else
    passage->text = hunch_field_describe_refusal (result);
}

void
hunch_minehunter_describe_ending (HunchSession *session, HunchPassage *passage)
{
  HunchGame *game = hunch_session_get_game (session);
  guint score = hunch_minehunter_game_get_score (HUNCH_MINEHUNTER_GAME (game));
  HunchSetup setup = hunch_setup_for_game (game);
  g_autofree char *time = hunch_setup_format_time (&setup, hunch_game_get_elapsed_ms (game));

  passage->title = g_strdup (hunch_game_get_state (game) == HUNCH_GAME_STATE_WON ? _ ("You won!")
                                                                                 : _ ("You lost"));
  if (hunch_minehunter_game_get_rules (HUNCH_MINEHUNTER_GAME (game))->keeps_score)
    /* Translators: the end of a game. %u is the score; %s is the time taken, such as "1:07". */
    passage->text =
        g_strdup_printf (ngettext ("%u point in %s", "%u points in %s", score), score, time);
  else
    /* Translators: the end of a game. %s is the time taken, such as "1:07". */
    passage->text = g_strdup_printf (_ ("Time: %s"), time);
}
