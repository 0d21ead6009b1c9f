/* Minehunter's sprites, drawn crisply with cairo.
 *
 * Sizes are in art pixels. Every function takes the top left corner of a cell, in user units. */

#pragma once

#include "ui/minehunter/pixel/hunch-sheet.h"

G_BEGIN_DECLS

#define HUNCH_TILE_SIZE 16
#define HUNCH_FENCE_SIZE 8
/* How far the number badge reaches beyond its cell, up and to the right: the fence has room. */
#define HUNCH_BADGE_OVERHANG 7

#define HUNCH_WALK_FRAMES 4
#define HUNCH_DIG_FRAMES 2
#define HUNCH_CHEER_FRAMES 2
#define HUNCH_EXPLOSION_FRAMES 5
#define HUNCH_PUFF_FRAMES 3
#define HUNCH_SPARKLE_FRAMES 3

/* Each is one tile, named like its picture in data/art. Frames follow each other, so add the
 * frame's number to the first. */
typedef enum
{
  HUNCH_SPRITE_HUNTER_DOWN_0,
  HUNCH_SPRITE_HUNTER_DOWN_1,
  HUNCH_SPRITE_HUNTER_DOWN_2,
  HUNCH_SPRITE_HUNTER_DOWN_3,
  HUNCH_SPRITE_HUNTER_UP_0,
  HUNCH_SPRITE_HUNTER_UP_1,
  HUNCH_SPRITE_HUNTER_UP_2,
  HUNCH_SPRITE_HUNTER_UP_3,
  HUNCH_SPRITE_HUNTER_LEFT_0,
  HUNCH_SPRITE_HUNTER_LEFT_1,
  HUNCH_SPRITE_HUNTER_LEFT_2,
  HUNCH_SPRITE_HUNTER_LEFT_3,
  HUNCH_SPRITE_HUNTER_RIGHT_0,
  HUNCH_SPRITE_HUNTER_RIGHT_1,
  HUNCH_SPRITE_HUNTER_RIGHT_2,
  HUNCH_SPRITE_HUNTER_RIGHT_3,
  HUNCH_SPRITE_HUNTER_IDLE,
  HUNCH_SPRITE_HUNTER_BLINK,
  HUNCH_SPRITE_HUNTER_DIG_0,
  HUNCH_SPRITE_HUNTER_DIG_1,
  HUNCH_SPRITE_HUNTER_CHEER_0,
  HUNCH_SPRITE_HUNTER_CHEER_1,
  HUNCH_SPRITE_HUNTER_SINGED,
  HUNCH_SPRITE_HUNTER_ASLEEP,
  /* All that shows of him on a number in Sweep. */
  HUNCH_SPRITE_HUNTER_HAT,

  HUNCH_SPRITE_DIGIT_0,
  HUNCH_SPRITE_DIGIT_1,
  HUNCH_SPRITE_DIGIT_2,
  HUNCH_SPRITE_DIGIT_3,
  HUNCH_SPRITE_DIGIT_4,
  HUNCH_SPRITE_DIGIT_5,
  HUNCH_SPRITE_DIGIT_6,
  HUNCH_SPRITE_DIGIT_7,
  HUNCH_SPRITE_DIGIT_8,

  HUNCH_SPRITE_CURSOR,
  /* Lies on a covered cell while a mouse button holds it down. */
  HUNCH_SPRITE_PRESSED,
  /* Lies on the ground of a cell that a hint uncovered, and leaves room for a digit. */
  HUNCH_SPRITE_HINTED,
  HUNCH_SPRITE_FLAG,
  HUNCH_SPRITE_WRONG_FLAG,
  HUNCH_SPRITE_QUESTION,
  HUNCH_SPRITE_MINE,
  HUNCH_SPRITE_EXPLODED_MINE,

  HUNCH_SPRITE_EXPLOSION_0,
  HUNCH_SPRITE_EXPLOSION_1,
  HUNCH_SPRITE_EXPLOSION_2,
  HUNCH_SPRITE_EXPLOSION_3,
  HUNCH_SPRITE_EXPLOSION_4,
  HUNCH_SPRITE_SPARK,
  HUNCH_SPRITE_PUFF_0,
  HUNCH_SPRITE_PUFF_1,
  HUNCH_SPRITE_PUFF_2,
  HUNCH_SPRITE_SPARKLE_0,
  HUNCH_SPRITE_SPARKLE_1,
  HUNCH_SPRITE_SPARKLE_2,

  HUNCH_SPRITE_ICON_FLAG,
  HUNCH_SPRITE_ICON_COIN,
  HUNCH_SPRITE_ICON_STAR,
  HUNCH_SPRITE_ICON_STAR_EMPTY,
  HUNCH_SPRITE_ICON_CLOCK,
  HUNCH_SPRITE_ICON_LAMP,
  HUNCH_SPRITE_ICON_SHOVEL,
  HUNCH_SPRITE_ICON_CALENDAR,
  HUNCH_SPRITE_ICON_BOOK,
  HUNCH_SPRITE_ICON_PENCIL,

  HUNCH_SPRITE_FOOTPRINTS,
  HUNCH_SPRITE_MEDAL_GOLD,
  HUNCH_SPRITE_MEDAL_SILVER,
  HUNCH_SPRITE_MEDAL_BRONZE,
} HunchSprite;

#define HUNCH_TYPE_SPRITE (hunch_sprite_get_type ())
GType hunch_sprite_get_type (void);

typedef enum /*< skip >*/
{
  HUNCH_FACING_DOWN,
  HUNCH_FACING_UP,
  HUNCH_FACING_LEFT,
  HUNCH_FACING_RIGHT,
} HunchFacing;

typedef enum /*< skip >*/
{
  HUNCH_SIDE_NONE = 0,
  HUNCH_SIDE_TOP = 1 << 0,
  HUNCH_SIDE_BOTTOM = 1 << 1,
  HUNCH_SIDE_LEFT = 1 << 2,
  HUNCH_SIDE_RIGHT = 1 << 3,
} HunchSides;

/* Where a cell lies in a field that is @n_columns wide, in art pixels. */
static inline GdkRectangle
hunch_tile_for_cell (guint cell, guint n_columns)
{
  return (GdkRectangle){ (int) (cell % n_columns) * HUNCH_TILE_SIZE,
                         (int) (cell / n_columns) * HUNCH_TILE_SIZE, HUNCH_TILE_SIZE,
                         HUNCH_TILE_SIZE };
}

/* The walk cycle, for any step count. Step 0 stands still. */
HunchSprite hunch_sprite_for_walk (HunchFacing facing, guint step);

void hunch_draw_sprite (const HunchBrush *brush, HunchSprite sprite, int x, int y);

/* On a node of its own, in a snapshot whose unit is the art pixel. It grows from its middle. */
void hunch_append_sprite (GtkSnapshot *snapshot,
                          HunchSprite sprite,
                          double x,
                          double y,
                          int enlargement);

/* The pictures NAME-top, NAME-left and so on, for each of @sides. */
void hunch_draw_rims (const HunchBrush *brush, const char *name, HunchSides sides, int x, int y);

/* Two cells with the same pattern have the same ground, if they are of one kind. */
guint hunch_ground_get_pattern (guint column, guint row);
/* Opaque ground. The column and row choose the variant and the shade of the chequer. */
void hunch_draw_covered_ground (const HunchBrush *brush, guint column, guint row, int x, int y);
/* It looks sunken on the sides where the neighbour is still covered, or is the fence. */
void hunch_draw_dug_ground (const HunchBrush *brush,
                            guint column,
                            guint row,
                            HunchSides banks,
                            int x,
                            int y);

/* The number, 0 to 8, in a speech bubble for the hunter at (x, y); draw it after him. It covers
 * only corners of the neighbours, so their flags stay in view. */
void hunch_draw_number_badge (const HunchBrush *brush, guint number, int x, int y);

/* A percentage, 0 to 100, on a small dark plate at the foot of the cell. */
void hunch_draw_odds (const HunchBrush *brush, guint percent, int x, int y);

/* The fence around, and outside, a field whose first cell is at (x, y). */
void hunch_draw_fence (const HunchBrush *brush, guint n_columns, guint n_rows, int x, int y);

G_END_DECLS
