#include "mine-play.h"

HunchMinehunterGame *
new_small_game (HunchStyle style, gboolean question_marks)
{
  static const guint8 mines[5 * 4] = { [TOP_MINE] = 1, [MIDDLE_MINE] = 1, [CORNER_MINE] = 1 };
  g_autoptr (HunchField) field = hunch_field_new (5, 4, mines);
  HunchMinehunterSettings settings = { *hunch_field_get_size (field), style,
                                       .question_marks = question_marks };
  HunchMinehunterGame *game = hunch_minehunter_game_new_on_field (&settings, field);

  signal_log_attach (game);
  return game;
}

HunchMinehunterGame *
new_game (HunchMinehunterSettings settings, guint64 seed)
{
  HunchMinehunterGame *game = hunch_minehunter_game_new (&settings, seed);

  signal_log_attach (game);
  return game;
}

char *
draw_view (HunchMinehunterGame *game)
{
  static const char symbols[] = {
    [HUNCH_CELL_COVERED] = '.',    [HUNCH_CELL_FLAGGED] = 'F',  [HUNCH_CELL_QUESTIONED] = '?',
    [HUNCH_CELL_REVEALED] = '_',   [HUNCH_CELL_EXPLODED] = '!', [HUNCH_CELL_MINE] = '*',
    [HUNCH_CELL_WRONG_FLAG] = 'X',
  };
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    {
      HunchCellView view = hunch_minehunter_game_get_cell (game, cell);

      if (cell > 0 && cell % size->width == 0)
        g_string_append_c (text, ' ');
      if (view.number == HUNCH_NUMBER_HIDDEN)
        g_string_append_c (text, symbols[view.state]);
      else
        g_string_append_c (text, "012345678"[view.number]);
    }

  return g_string_free (text, FALSE);
}
