#include "minehunter/rules/hunch-route.h"
#include "records/formats/hunch-field-plan.h"
#include "records/formats/hunch-save-private.h"
#include "records/formats/hunch-save-times.h"

#include <string.h>

#define MINE '*'
#define SAFE '.'

static const char *const move_letters[] = {
  [HUNCH_MINE_MOVE_REVEAL] = "R", [HUNCH_MINE_MOVE_GIVEN] = "G",   [HUNCH_MINE_MOVE_CHORD] = "C",
  [HUNCH_MINE_MOVE_HINT] = "H",   [HUNCH_MINE_MOVE_FLAG] = "F",    [HUNCH_MINE_MOVE_QUESTION] = "Q",
  [HUNCH_MINE_MOVE_CLEAR] = "U",  [HUNCH_MINE_MOVE_GIVE_UP] = "X", [HUNCH_MINE_MOVE_WALK] = "W",
};

static void
write_field (const HunchField *field, GString *text)
{
  const HunchFieldSize *size = hunch_field_get_size (field);

  g_string_append (text, "field\n");
  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    {
      g_string_append_c (text, hunch_field_has_mine (field, cell) ? MINE : SAFE);
      if ((cell + 1) % size->width == 0)
        g_string_append_c (text, '\n');
    }
}

static void
write_terrain (const HunchField *field, GString *text)
{
  const HunchFieldSize *size = hunch_field_get_size (field);
  const HunchTerrain *terrain = hunch_field_get_terrain (field);

  g_string_append_printf (text, "terrain %s %s\n", hunch_land_names[terrain->land],
                          hunch_sight_names[terrain->sight]);
  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    {
      g_string_append_c (text, HUNCH_GROUND_LETTERS[hunch_field_get_ground (field, cell)]);
      if ((cell + 1) % size->width == 0)
        g_string_append_c (text, '\n');
    }
}

void
hunch_save_write_minehunter (HunchMinehunterGame *game, GString *text)
{
  const HunchField *field = hunch_minehunter_game_get_field (game);
  guint n_moves;
  const HunchMineMove *moves = hunch_minehunter_game_get_moves (game, &n_moves);
  HunchClickCounts clicks = hunch_minehunter_game_get_clicks (game);

  if (hunch_minehunter_game_get_settings (game)->question_marks)
    g_string_append (text, "question-marks\n");
  if (field != NULL)
    write_field (field, text);
  if (hunch_field_get_terrain (field) != NULL)
    write_terrain (field, text);

  g_string_append (text, "moves");
  for (guint i = 0; i < n_moves; i++)
    {
      char word[sizeof " R4294967295"];

      g_snprintf (word, sizeof word, " %s%u", move_letters[moves[i].kind], moves[i].cell);
      g_string_append (text, word);
      hunch_save_write_move_time (HUNCH_GAME (game), i, text);
    }

  g_string_append_printf (text, "\nhunter %u\nsteps %u\n", hunch_minehunter_game_get_hunter (game),
                          hunch_minehunter_game_get_steps (game));
  if (hunch_minehunter_game_get_rules (game)->classic_input)
    g_string_append_printf (text, "clicks %u %u %u\n", clicks.left, clicks.right, clicks.chords);
}

/* Puts in @cells the place of each cell's letter in @alphabet. */
static gboolean
read_grid (const HunchFieldSize *size, const char *alphabet, guint8 *cells, HunchScanner *scanner)
{
  for (guint y = 0; y < size->height; y++)
    {
      char row[HUNCH_MAX_SIDE + 1];

      if (!hunch_scanner_take_word (scanner, row, sizeof row) || strlen (row) != size->width ||
          strspn (row, alphabet) != size->width)
        return FALSE;

      for (guint x = 0; x < size->width; x++)
        *cells++ = strchr (alphabet, row[x]) - alphabet;
    }

  return TRUE;
}

static HunchField *
read_terrain (const HunchFieldSize *size, const guint8 *mines, HunchScanner *scanner)
{
  g_autofree guint8 *grounds = g_malloc0 (hunch_field_size_count_cells (size));
  g_autoptr (HunchField) field = NULL;
  guint land;
  guint sight;

  if (!hunch_scanner_take_one_of (scanner, hunch_land_names, HUNCH_N_LANDS, &land) ||
      !hunch_scanner_take_one_of (scanner, hunch_sight_names, HUNCH_N_SIGHTS, &sight) ||
      !read_grid (size, HUNCH_GROUND_LETTERS, grounds, scanner))
    return NULL;

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    if (mines[cell] && grounds[cell] == HUNCH_GROUND_GAP)
      return NULL;

  field = hunch_field_new_designed (size->width, size->height, mines, grounds,
                                    (HunchTerrain){ land, sight });
  return hunch_route_find_cut_off_cell (field) == HUNCH_NO_CELL ? g_steal_pointer (&field) : NULL;
}

static HunchField *
read_field (const HunchMinehunterSettings *settings, HunchScanner *scanner)
{
  const HunchFieldSize *size = &settings->size;
  g_autofree guint8 *mines = g_malloc0 (hunch_field_size_count_cells (size));
  g_autoptr (HunchField) field = NULL;

  if (!read_grid (size, (const char[]){ SAFE, MINE, '\0' }, mines, scanner))
    return NULL;

  if (settings->style == HUNCH_STYLE_HUNT && hunch_scanner_take (scanner, "terrain"))
    field = read_terrain (size, mines, scanner);
  else
    field = hunch_field_new (size->width, size->height, mines);

  if (field == NULL || hunch_field_get_size (field)->n_mines != size->n_mines)
    return NULL;

  return g_steal_pointer (&field);
}

static gboolean
read_moves (HunchMinehunterGame *game, HunchScanner *scanner)
{
  gboolean has_field = hunch_minehunter_game_get_field (game) != NULL;
  guint kind;

  if (!hunch_scanner_take (scanner, "moves"))
    return FALSE;

  while (hunch_scanner_take_one_of (scanner, move_letters, G_N_ELEMENTS (move_letters), &kind))
    {
      HunchMineMove move = { .kind = kind };

      if (!hunch_scanner_take_uint (scanner, &move.cell) ||
          (!has_field && hunch_mine_move_needs_field (move)) ||
          hunch_minehunter_game_play (game, move) != HUNCH_MINE_DONE ||
          !hunch_save_read_move_time (HUNCH_GAME (game), scanner))
        return FALSE;
    }

  return TRUE;
}

/* For a save that has no count of the clicks: each move took one. */
static HunchClickCounts
count_least_clicks (HunchMinehunterGame *game)
{
  guint n_moves;
  const HunchMineMove *moves = hunch_minehunter_game_get_moves (game, &n_moves);
  HunchClickCounts clicks = { 0 };

  for (guint i = 0; i < n_moves; i++)
    {
      clicks.left += moves[i].kind == HUNCH_MINE_MOVE_REVEAL;
      clicks.chords += moves[i].kind == HUNCH_MINE_MOVE_CHORD;
      clicks.right += moves[i].kind == HUNCH_MINE_MOVE_FLAG ||
                      moves[i].kind == HUNCH_MINE_MOVE_QUESTION ||
                      moves[i].kind == HUNCH_MINE_MOVE_CLEAR;
    }

  return clicks;
}

static gboolean
read_clicks (HunchMinehunterGame *game, HunchScanner *scanner)
{
  HunchClickCounts clicks = count_least_clicks (game);

  if (hunch_scanner_take (scanner, "clicks") &&
      !(hunch_scanner_take_uint (scanner, &clicks.left) &&
        hunch_scanner_take_uint (scanner, &clicks.right) &&
        hunch_scanner_take_uint (scanner, &clicks.chords)))
    return FALSE;

  hunch_minehunter_game_restore_clicks (game, clicks);
  return TRUE;
}

/* A designed field always gives its first cell. */
static gboolean
can_stand_on (HunchMinehunterGame *game, guint cell)
{
  if (hunch_minehunter_game_get_terrain (game) != NULL &&
      hunch_minehunter_game_get_n_revealed (game) == 0)
    return FALSE;

  return cell < hunch_field_size_count_cells (&hunch_minehunter_game_get_settings (game)->size) &&
         hunch_field_get_ground (hunch_minehunter_game_get_field (game), cell) != HUNCH_GROUND_GAP;
}

HunchGame *
hunch_save_read_minehunter (HunchMinehunterSettings settings, HunchScanner *scanner)
{
  g_autoptr (HunchMinehunterGame) game = NULL;
  guint hunter;
  guint steps;

  settings.question_marks = hunch_scanner_take (scanner, "question-marks");
  if (hunch_scanner_take (scanner, "field"))
    {
      g_autoptr (HunchField) field = read_field (&settings, scanner);

      if (field == NULL)
        return NULL;

      game = hunch_minehunter_game_new_on_field (&settings, field);
    }
  else
    {
      game = hunch_minehunter_game_new (&settings, hunch_random_from_entropy ().state);
    }

  if (!read_moves (game, scanner) || !hunch_scanner_take (scanner, "hunter") ||
      !hunch_scanner_take_uint (scanner, &hunter) || !can_stand_on (game, hunter) ||
      !hunch_scanner_take (scanner, "steps") || !hunch_scanner_take_uint (scanner, &steps) ||
      !read_clicks (game, scanner))
    return NULL;

  hunch_minehunter_game_restore_hunter (game, hunter, steps);
  return HUNCH_GAME (g_steal_pointer (&game));
}
