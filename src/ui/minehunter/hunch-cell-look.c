#include "ui/minehunter/hunch-cell-look.h"

#include "ui/minehunter/hunch-note-art.h"
#include "ui/minehunter/pixel/hunch-terrain-art.h"

#define DIM_OPACITY 0.55

/* The pale patch behind the number of a cell that was never dug. Sand is for those that were. */
#define PLATE_INSET 3

/* Where the hunter holds the flag or question mark of his cell. */
#define HELD_MARK_RIGHT 9
#define HELD_MARK_UP 4
/* A small picture at his side leaves his hat in view. */
#define HELD_PICTURE_DOWN 5

typedef gboolean (*CellTest) (HunchMinehunterGame *game, guint cell);

/* The sides on which the cell has a neighbour that passes @test. */
static HunchSides
find_sides (HunchMinehunterGame *game, guint cell, CellTest test)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;
  guint column = cell % size->width;
  guint row = cell / size->width;
  HunchSides sides = HUNCH_SIDE_NONE;

  if (row > 0 && test (game, cell - size->width))
    sides |= HUNCH_SIDE_TOP;
  if (row < size->height - 1 && test (game, cell + size->width))
    sides |= HUNCH_SIDE_BOTTOM;
  if (column > 0 && test (game, cell - 1))
    sides |= HUNCH_SIDE_LEFT;
  if (column < size->width - 1 && test (game, cell + 1))
    sides |= HUNCH_SIDE_RIGHT;

  return sides;
}

static gboolean
is_gap_at (HunchMinehunterGame *game, guint cell)
{
  return hunch_minehunter_game_get_cell (game, cell).ground == HUNCH_GROUND_GAP;
}

static gboolean
is_shore_at (HunchMinehunterGame *game, guint cell)
{
  HunchGround ground = hunch_minehunter_game_get_cell (game, cell).ground;

  return ground != HUNCH_GROUND_GAP && ground != HUNCH_GROUND_BRIDGE;
}

static void
add_terrain (HunchCellLook *look, HunchMinehunterGame *game, const HunchCellView *view, guint cell)
{
  guint width = hunch_minehunter_game_get_settings (game)->size.width;

  look->land = hunch_minehunter_game_get_terrain (game)->land;
  /* What the coach points at is lit. */
  look->light = hunch_cell_look_has_label (look) ? HUNCH_LIGHT_FULL : view->light;
  look->ground = view->ground;
  look->has_footprints = view->has_footprints;
  look->brinks =
      find_sides (game, cell, view->ground == HUNCH_GROUND_GAP ? is_shore_at : is_gap_at);
  if (cell >= width)
    look->ground_above = hunch_minehunter_game_get_cell (game, cell - width).ground;
}

HunchCellLook
hunch_cell_look_get (HunchMinehunterGame *game, const HunchFieldNotes *notes, guint cell)
{
  HunchCellView view = hunch_minehunter_game_get_cell (game, cell);
  HunchCellLook look = {
    .state = view.state,
    .hinted = view.hinted,
    .note = hunch_field_notes_get (notes, cell),
  };

  if (view.number != HUNCH_NUMBER_HIDDEN)
    look.note.number = (gint8) view.number;
  /* The flag says as much. */
  if (view.state == HUNCH_CELL_FLAGGED && look.note.percent == 100)
    look.note.draws_percent = FALSE;
  look.has_low_odds = look.note.draws_percent && (hunch_cell_look_has_marks (&look) ||
                                                  cell == hunch_minehunter_game_get_hunter (game));
  if (hunch_minehunter_game_get_terrain (game) != NULL)
    add_terrain (&look, game, &view, cell);

  return look;
}

void
hunch_cell_look_hide_zero (HunchCellLook *self)
{
  if (self->note.number == 0 && self->note.emphasis != HUNCH_EMPHASIS_CIRCLED)
    self->note.number = HUNCH_NUMBER_HIDDEN;
}

gboolean
hunch_cell_look_has_marks (const HunchCellLook *self)
{
  return (self->state != HUNCH_CELL_COVERED && self->state != HUNCH_CELL_REVEALED) ||
         self->note.number != HUNCH_NUMBER_HIDDEN || hunch_note_has_contents (&self->note);
}

gboolean
hunch_cell_look_has_label (const HunchCellLook *self)
{
  return self->note.number != HUNCH_NUMBER_HIDDEN || self->note.draws_percent ||
         self->note.emphasis > HUNCH_EMPHASIS_DIMMED;
}

static gboolean
is_dug (HunchCellState state)
{
  return state == HUNCH_CELL_REVEALED || state == HUNCH_CELL_EXPLODED;
}

static gboolean
is_dug_at (HunchMinehunterGame *game, guint cell)
{
  return is_dug (hunch_minehunter_game_get_cell (game, cell).state);
}

HunchSides
hunch_cell_find_banks (HunchMinehunterGame *game, guint cell)
{
  const HunchSides all = HUNCH_SIDE_TOP | HUNCH_SIDE_BOTTOM | HUNCH_SIDE_LEFT | HUNCH_SIDE_RIGHT;

  return is_dug_at (game, cell) ? all & ~find_sides (game, cell, is_dug_at) : HUNCH_SIDE_NONE;
}

void
hunch_draw_cell_outline (const HunchBrush *brush, const char *color, int inset, int x, int y)
{
  int side = HUNCH_TILE_SIZE - 2 * inset;
  int near = inset * brush->scale;
  int far = (inset + side - 1) * brush->scale;

  hunch_brush_fill (brush, color, x + near, y + near, side, 1);
  hunch_brush_fill (brush, color, x + near, y + far, side, 1);
  hunch_brush_fill (brush, color, x + near, y + near, 1, side);
  hunch_brush_fill (brush, color, x + far, y + near, 1, side);
}

static void
draw_number (const HunchCellLook *self, const HunchBrush *brush, int x, int y)
{
  int inset = PLATE_INSET * brush->scale;
  int side = HUNCH_TILE_SIZE - 2 * PLATE_INSET;

  if (!is_dug (self->state))
    {
      hunch_brush_fill (brush, "haze", x + inset, y + inset - brush->scale, side, 1);
      hunch_brush_fill (brush, "haze", x + inset - brush->scale, y + inset, side + 2, side);
      hunch_brush_fill (brush, "haze", x + inset, y + inset + side * brush->scale, side, 1);
    }

  hunch_draw_sprite (brush, HUNCH_SPRITE_DIGIT_0 + self->note.number, x, y);
}

static void
draw_contents (const HunchCellLook *self, const HunchBrush *brush, int x, int y)
{
  gboolean proven_safe = self->note.emphasis == HUNCH_EMPHASIS_SAFE ||
                         self->note.emphasis == HUNCH_EMPHASIS_KNOWN_SAFE;

  switch ((HunchCellState) self->state)
    {
    case HUNCH_CELL_FLAGGED:
      hunch_draw_sprite (brush, proven_safe ? HUNCH_SPRITE_WRONG_FLAG : HUNCH_SPRITE_FLAG, x, y);
      break;
    case HUNCH_CELL_WRONG_FLAG:
      hunch_draw_sprite (brush, HUNCH_SPRITE_WRONG_FLAG, x, y);
      break;
    case HUNCH_CELL_MINE:
      hunch_draw_sprite (brush, HUNCH_SPRITE_MINE, x, y);
      break;
    case HUNCH_CELL_EXPLODED:
      hunch_draw_sprite (brush, HUNCH_SPRITE_EXPLODED_MINE, x, y);
      break;
    case HUNCH_CELL_QUESTIONED:
      if (!hunch_note_has_contents (&self->note))
        hunch_draw_sprite (brush, HUNCH_SPRITE_QUESTION, x, y);
      hunch_note_draw_contents (&self->note, brush, x, y);
      break;
    case HUNCH_CELL_COVERED:
    case HUNCH_CELL_REVEALED:
      if (self->note.number != HUNCH_NUMBER_HIDDEN)
        draw_number (self, brush, x, y);
      hunch_note_draw_contents (&self->note, brush, x, y);
      break;
    }
}

static void
draw_terrain (const HunchCellLook *self, const HunchBrush *brush, int x, int y)
{
  int side = HUNCH_TILE_SIZE * brush->scale;
  GdkRGBA darkness;

  if (self->has_footprints && !is_dug (self->state))
    hunch_draw_sprite (brush, HUNCH_SPRITE_FOOTPRINTS, x, y);
  hunch_draw_cliff_foot (brush, self->ground_above, x, y);
  hunch_draw_fixture (brush, self->ground, self->brinks, x, y);
  if (self->light == HUNCH_LIGHT_FULL)
    return;

  darkness = hunch_palette_get ("cave/sky-0", brush->theme);
  darkness.alpha = self->light == HUNCH_LIGHT_DIM ? DIM_OPACITY : 1;
  gdk_cairo_set_source_rgba (brush->cr, &darkness);
  cairo_rectangle (brush->cr, x, y, side, side);
  cairo_fill (brush->cr);
}

void
hunch_cell_look_draw_ground (const HunchCellLook *self,
                             const HunchBrush *brush,
                             guint column,
                             guint row,
                             int x,
                             int y)
{
  HunchBrush land_brush = *brush;

  land_brush.land = self->land;
  if (self->ground == HUNCH_GROUND_GAP)
    hunch_draw_gap (&land_brush, column, row, self->brinks, x, y);
  else if (is_dug (self->state))
    hunch_draw_dug_ground (&land_brush, column, row, self->banks, x, y);
  else
    hunch_draw_covered_ground (&land_brush, column, row, x, y);

  draw_terrain (self, &land_brush, x, y);
  hunch_note_draw_ground (&self->note, brush, is_dug (self->state), x, y);
  if (self->hinted)
    hunch_draw_sprite (brush, HUNCH_SPRITE_HINTED, x, y);
}

void
hunch_cell_look_draw (const HunchCellLook *self,
                      const HunchBrush *brush,
                      guint column,
                      guint row,
                      int x,
                      int y)
{
  hunch_cell_look_draw_ground (self, brush, column, row, x, y);
  hunch_cell_look_draw_marks (self, brush, x, y);
}

void
hunch_cell_look_draw_marks (const HunchCellLook *self, const HunchBrush *brush, int x, int y)
{
  draw_contents (self, brush, x, y);
  hunch_note_draw_labels (&self->note, brush, self->has_low_odds, x, y);
}

static const HunchPicture *
find_held_picture (const HunchCellLook *self)
{
  HunchEmphasis emphasis = self->note.emphasis;
  gboolean proven_safe = emphasis == HUNCH_EMPHASIS_SAFE || emphasis == HUNCH_EMPHASIS_KNOWN_SAFE;

  if (self->note.number != HUNCH_NUMBER_HIDDEN)
    return hunch_picture_find ("held-%d", self->note.number);
  if (self->state == HUNCH_CELL_FLAGGED)
    return hunch_picture_find ("held-%s", proven_safe ? "wrong-flag" : "flag");
  if (proven_safe || emphasis == HUNCH_EMPHASIS_SUPPOSED_SAFE)
    return hunch_picture_find ("held-tick");

  return hunch_picture_find ("held-%s",
                             hunch_note_has_contents (&self->note) ? "mine" : "question");
}

void
hunch_cell_look_draw_beside_hunter (const HunchCellLook *self,
                                    const HunchBrush *brush,
                                    int x,
                                    int y)
{
  HunchCellNote labels = self->note;

  /* The frame would cover the picture, and he stands on the cell already. */
  labels.framed = FALSE;
  hunch_brush_stamp (brush, find_held_picture (self), x, y + HELD_PICTURE_DOWN * brush->scale);
  hunch_note_draw_labels (&labels, brush, self->has_low_odds, x, y);
}

void
hunch_cell_look_draw_over_hunter (const HunchCellLook *self, const HunchBrush *brush, int x, int y)
{
  if (self->note.number != HUNCH_NUMBER_HIDDEN)
    hunch_draw_number_badge (brush, self->note.number, x, y);
  else
    draw_contents (self, brush, x + HELD_MARK_RIGHT * brush->scale,
                   y - HELD_MARK_UP * brush->scale);

  hunch_note_draw_labels (&self->note, brush, self->has_low_odds, x, y);
}
