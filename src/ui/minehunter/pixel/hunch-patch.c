#include "ui/minehunter/pixel/hunch-patch.h"

static char
get_cell (const HunchPatch *patch, int column, int row)
{
  if (column < 0 || column >= HUNCH_PATCH_COLUMNS || row < 0 || row >= HUNCH_PATCH_ROWS)
    return HUNCH_PATCH_COVERED;

  return patch->cells[row][column];
}

guint
hunch_patch_count_mines_around (const HunchPatch *patch, int column, int row)
{
  guint count = 0;

  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      {
        char cell = get_cell (patch, column + across, row + down);

        count += cell == HUNCH_PATCH_HIDDEN_MINE || cell == HUNCH_PATCH_FLAGGED_MINE;
      }

  return count;
}

static HunchSides
find_banks (const HunchPatch *patch, int column, int row)
{
  return (get_cell (patch, column, row - 1) != HUNCH_PATCH_DUG ? HUNCH_SIDE_TOP : 0) |
         (get_cell (patch, column, row + 1) != HUNCH_PATCH_DUG ? HUNCH_SIDE_BOTTOM : 0) |
         (get_cell (patch, column - 1, row) != HUNCH_PATCH_DUG ? HUNCH_SIDE_LEFT : 0) |
         (get_cell (patch, column + 1, row) != HUNCH_PATCH_DUG ? HUNCH_SIDE_RIGHT : 0);
}

void
hunch_draw_patch (const HunchBrush *brush, const HunchPatch *patch, int x, int y)
{
  int tile = HUNCH_TILE_SIZE * brush->scale;

  for (int row = 0; row < HUNCH_PATCH_ROWS; row++)
    for (int column = 0; column < HUNCH_PATCH_COLUMNS; column++)
      {
        int left = x + column * tile;
        int top = y + row * tile;

        if (patch->cells[row][column] == HUNCH_PATCH_DUG)
          hunch_draw_dug_ground (brush, column, row, find_banks (patch, column, row), left, top);
        else
          hunch_draw_covered_ground (brush, column, row, left, top);

        if (patch->cells[row][column] == HUNCH_PATCH_FLAGGED_MINE)
          hunch_draw_sprite (brush, HUNCH_SPRITE_FLAG, left, top);
      }
}
