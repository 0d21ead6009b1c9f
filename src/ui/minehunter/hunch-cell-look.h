/* All that decides how one cell is painted, and the painting of it. */

#pragma once

#include "minehunter/coach/hunch-field-notes.h"
#include "ui/minehunter/pixel/hunch-sprites.h"

G_BEGIN_DECLS

/* All bytes, so that two can be compared with memcmp(). */
typedef struct
{
  /* A HunchCellState. */
  guint8 state;
  guint8 hinted;
  /* The HunchSides on which a dug cell meets higher ground. */
  guint8 banks;
  /* On a designed field: a HunchLand, a HunchLight, the HunchGround here and in the cell above, and
   * the HunchSides on which a cell meets a gap. */
  guint8 land;
  guint8 light;
  guint8 ground;
  guint8 ground_above;
  guint8 brinks;
  guint8 has_footprints;
  /* Whether its odds must leave room for a mark or the hunter. */
  guint8 has_low_odds;
  /* Its number is the one that shows, whether the game or a note shows it. */
  HunchCellNote note;
} HunchCellLook;

/* @notes may be NULL. Leaves out the banks, which take longest and only the ground needs. */
HunchCellLook
hunch_cell_look_get (HunchMinehunterGame *game, const HunchFieldNotes *notes, guint cell);
HunchSides hunch_cell_find_banks (HunchMinehunterGame *game, guint cell);

static inline gboolean
hunch_cell_look_equal (const HunchCellLook *a, const HunchCellLook *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

/* For where zeros flood, and there are seas of them. One that the coach cites stays. */
void hunch_cell_look_hide_zero (HunchCellLook *self);
/* Whether anything lies on the ground. */
gboolean hunch_cell_look_has_marks (const HunchCellLook *self);

/* Whether it has something to be read: a number, odds, or what the coach has proven. */
gboolean hunch_cell_look_has_label (const HunchCellLook *self);

/* The whole cell, opaque. The column and row vary the ground. */
void hunch_cell_look_draw (const HunchCellLook *self,
                           const HunchBrush *brush,
                           guint column,
                           guint row,
                           int x,
                           int y);
/* Its two layers. */
void hunch_cell_look_draw_ground (const HunchCellLook *self,
                                  const HunchBrush *brush,
                                  guint column,
                                  guint row,
                                  int x,
                                  int y);
void hunch_cell_look_draw_marks (const HunchCellLook *self, const HunchBrush *brush, int x, int y);
/* The marks, made small so that they share the cell with the hunter and reach into no other. */
void hunch_cell_look_draw_beside_hunter (const HunchCellLook *self,
                                         const HunchBrush *brush,
                                         int x,
                                         int y);
/* The marks, moved aside for the hunter and to be drawn after him. */
void
hunch_cell_look_draw_over_hunter (const HunchCellLook *self, const HunchBrush *brush, int x, int y);

/* One art pixel wide, and @inset of them inside the edge of the cell. */
void hunch_draw_cell_outline (const HunchBrush *brush, const char *color, int inset, int x, int y);

G_END_DECLS
