#include "play/hunch-position-game.h"

#include "minehunter/solver/hunch-layout-picker.h"
#include "records/formats/minesweeper/hunch-file-fault.h"

/* A Sweep would then uncover numbers that the position does not have. */
static gboolean
has_covered_cell_beside_zero (const HunchPosition *position)
{
  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    {
      guint neighbors[HUNCH_MAX_NEIGHBORS];
      guint n_neighbors = hunch_field_size_list_neighbors (&position->size, cell, neighbors);

      for (guint i = 0; i < n_neighbors && position->clues[cell] == 0; i++)
        if (position->clues[neighbors[i]] == HUNCH_COVERED)
          return TRUE;
    }

  return FALSE;
}

HunchGame *
hunch_position_game_new (const HunchPosition *position,
                         HunchRandom *random,
                         GCancellable *cancellable,
                         GError **error)
{
  const HunchFieldSize *size = &position->size;
  HunchMinehunterSettings settings = { *size, HUNCH_STYLE_SWEEP };
  HunchFileFault fault = hunch_file_fault_for_size (size);
  g_autofree guint8 *grounds = g_malloc0 (hunch_field_size_count_cells (size));
  g_autofree guint8 *mines = NULL;
  g_autoptr (HunchField) field = NULL;
  HunchMinehunterGame *game;

  if (fault != HUNCH_FILE_SOUND)
    {
      hunch_file_fault_report (fault, error);
      return NULL;
    }

  mines = hunch_layout_pick (position, random, cancellable, error);
  if (mines == NULL)
    return NULL;

  if (has_covered_cell_beside_zero (position))
    settings.style = HUNCH_STYLE_HUNT;
  field = hunch_field_new_designed (size->width, size->height, mines, grounds,
                                    (HunchTerrain){ .sight = HUNCH_SIGHT_EVERYWHERE });
  game = hunch_minehunter_game_new_on_field (&settings, field);
  hunch_game_set_origin (HUNCH_GAME (game), HUNCH_ORIGIN_PRACTICE);
  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    if (position->clues[cell] >= 0)
      hunch_minehunter_game_play (game, (HunchMineMove){ HUNCH_MINE_MOVE_GIVEN, cell });

  return HUNCH_GAME (game);
}
