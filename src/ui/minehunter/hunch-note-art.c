#include "ui/minehunter/hunch-note-art.h"

#define SHADE_OPACITY 0.4
/* Light enough for the digits to keep their contrast. */
#define SAND_SHADE_OPACITY 0.1
#define ODDS_OPACITY 0.7
#define EVEN_ODDS 50
/* From the foot of a cell to its middle, which is clear of any frame. */
#define ODDS_LIFT 3

/* The plate in the corner of a clue that bears what it still needs. */
#define NEED_PLATE_WIDTH 5
#define NEED_PLATE_HEIGHT 7

/* The pictures of data/art that an emphasis is drawn with. Either may be NULL. */
static const struct
{
  const char *ground;
  const char *contents;
} pictures[] = {
  [HUNCH_EMPHASIS_CIRCLED] = { "note-circled" },
  [HUNCH_EMPHASIS_BOXED] = { "note-boxed" },
  [HUNCH_EMPHASIS_BROKEN] = { "note-broken" },
  [HUNCH_EMPHASIS_STRIPED] = { "note-striped" },
  [HUNCH_EMPHASIS_START] = { "icon-star" },
  [HUNCH_EMPHASIS_KNOWN_SAFE] = { NULL, "note-tick" },
  [HUNCH_EMPHASIS_KNOWN_MINE] = { NULL, "mine" },
  [HUNCH_EMPHASIS_SUPPOSED_SAFE] = { "note-supposed", "note-supposed-tick" },
  [HUNCH_EMPHASIS_SUPPOSED_MINE] = { "note-supposed", "mine" },
  [HUNCH_EMPHASIS_SAFE] = { "note-safe", "note-tick" },
  [HUNCH_EMPHASIS_MINE] = { "note-mine", "mine" },
};

static void
stamp (const HunchBrush *brush, const char *picture, int x, int y)
{
  if (picture != NULL)
    hunch_brush_stamp (brush, hunch_picture_find ("%s", picture), x, y);
}

static void
tint (const HunchBrush *brush, const char *color, double opacity, int x, int y)
{
  GdkRGBA rgba = hunch_palette_get (color, brush->theme);
  int tile = HUNCH_TILE_SIZE * brush->scale;

  cairo_set_source_rgba (brush->cr, rgba.red, rgba.green, rgba.blue, opacity);
  cairo_rectangle (brush->cr, x, y, tile, tile);
  cairo_fill (brush->cr);
}

/* Blue is safe, and from there it runs through gold to red. */
static void
tint_by_odds (const HunchBrush *brush, int percent, int x, int y)
{
  if (percent == 0)
    {
      tint (brush, "blue", ODDS_OPACITY, x, y);
      return;
    }

  tint (brush, "gold-light", ODDS_OPACITY * MIN (percent, EVEN_ODDS) / EVEN_ODDS, x, y);
  tint (brush, "red", percent / 100.0, x, y);
}

void
hunch_note_draw_ground (const HunchCellNote *note,
                        const HunchBrush *brush,
                        gboolean is_dug,
                        int x,
                        int y)
{
  if (note->draws_percent)
    tint_by_odds (brush, note->percent, x, y);
  if (note->emphasis == HUNCH_EMPHASIS_DIMMED)
    tint (brush, "ink", is_dug ? SAND_SHADE_OPACITY : SHADE_OPACITY, x, y);

  stamp (brush, pictures[note->emphasis].ground, x, y);
}

void
hunch_note_draw_contents (const HunchCellNote *note, const HunchBrush *brush, int x, int y)
{
  stamp (brush, pictures[note->emphasis].contents, x, y);
}

static void
draw_need (const HunchBrush *brush, int need, int x, int y)
{
  const HunchPicture *digit = hunch_picture_find ("tiny-%d", need);
  int left = x + (HUNCH_TILE_SIZE - NEED_PLATE_WIDTH) * brush->scale;
  int top = y + (HUNCH_TILE_SIZE - NEED_PLATE_HEIGHT) * brush->scale;
  int margin = NEED_PLATE_WIDTH - hunch_picture_get_width (digit) - 1;

  hunch_brush_fill (brush, "ink", left, top, NEED_PLATE_WIDTH, NEED_PLATE_HEIGHT);
  hunch_brush_stamp (brush, digit, left + margin * brush->scale, top + brush->scale);
}

void
hunch_note_draw_labels (const HunchCellNote *note,
                        const HunchBrush *brush,
                        gboolean has_low_odds,
                        int x,
                        int y)
{
  if (note->framed)
    stamp (brush, "note-frame", x, y);
  if (note->need != HUNCH_NUMBER_HIDDEN)
    draw_need (brush, note->need, x, y);
  if (note->draws_percent)
    hunch_draw_odds (brush, note->percent, x, y - (has_low_odds ? 0 : ODDS_LIFT) * brush->scale);
}
