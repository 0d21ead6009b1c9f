/* A toy minefield for illustrations, whose numbers are nevertheless true. */

#pragma once

#include "ui/minehunter/pixel/hunch-sprites.h"

G_BEGIN_DECLS

#define HUNCH_PATCH_COLUMNS 7
#define HUNCH_PATCH_ROWS 3

/* Characters, so that a patch can be written as a picture. */
enum
{
  HUNCH_PATCH_COVERED = '.',
  HUNCH_PATCH_DUG = 'o',
  HUNCH_PATCH_HIDDEN_MINE = '*',
  HUNCH_PATCH_FLAGGED_MINE = 'F',
};

typedef struct
{
  char cells[HUNCH_PATCH_ROWS][HUNCH_PATCH_COLUMNS + 1];
} HunchPatch;

guint hunch_patch_count_mines_around (const HunchPatch *patch, int column, int row);

/* The ground and the flags, with the first cell at (x, y). */
void hunch_draw_patch (const HunchBrush *brush, const HunchPatch *patch, int x, int y);

G_END_DECLS
