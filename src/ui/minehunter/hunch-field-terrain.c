#include "ui/minehunter/hunch-field-terrain.h"

#include <math.h>

#include "ui/minehunter/hunch-tile-cache.h"

/* In cells. Smaller chunks make a move cheaper to redraw, and larger ones a scroll. */
#define CHUNK_SIDE 8

typedef struct
{
  /* Columns and rows. */
  GdkRectangle cells;
  /* In art pixels, with the fence where the chunk has any. */
  GdkRectangle area;

  /* One pixel to an art pixel, so that zooming repaints nothing. NULL until it is first seen. */
  cairo_surface_t *image;
  HunchArtTheme theme;
  HunchCellLook looks[CHUNK_SIDE][CHUNK_SIDE];
  guint revision;

  GskRenderNode *node;
  double node_scale;
} Chunk;

struct HunchFieldTerrain
{
  HunchFieldSize size;
  int n_across;
  int n_chunks;
  Chunk *chunks;
  HunchTileCache *tiles;
  guint revision;
};

static int
count_chunks (guint n_cells)
{
  return ((int) n_cells + CHUNK_SIDE - 1) / CHUNK_SIDE;
}

/* Along one axis. */
static void
measure_chunk (int first, int n_in_field, int *n_cells, int *start, int *length)
{
  int fence_before = first == 0 ? HUNCH_FENCE_SIZE : 0;
  int fence_after = first + CHUNK_SIDE >= n_in_field ? HUNCH_FENCE_SIZE : 0;

  *n_cells = MIN (CHUNK_SIDE, n_in_field - first);
  *start = first * HUNCH_TILE_SIZE - fence_before;
  *length = fence_before + *n_cells * HUNCH_TILE_SIZE + fence_after;
}

HunchFieldTerrain *
hunch_field_terrain_new (const HunchFieldSize *size)
{
  HunchFieldTerrain *self = g_new0 (HunchFieldTerrain, 1);

  self->size = *size;
  self->tiles = hunch_tile_cache_new ();
  self->n_across = count_chunks (size->width);
  self->n_chunks = self->n_across * count_chunks (size->height);
  self->chunks = g_new0 (Chunk, self->n_chunks);
  for (int i = 0; i < self->n_chunks; i++)
    {
      GdkRectangle *cells = &self->chunks[i].cells;
      GdkRectangle *area = &self->chunks[i].area;

      cells->x = i % self->n_across * CHUNK_SIDE;
      cells->y = i / self->n_across * CHUNK_SIDE;
      measure_chunk (cells->x, (int) size->width, &cells->width, &area->x, &area->width);
      measure_chunk (cells->y, (int) size->height, &cells->height, &area->y, &area->height);
    }

  return self;
}

static void
clear_chunk (Chunk *chunk)
{
  g_clear_pointer (&chunk->node, gsk_render_node_unref);
  g_clear_pointer (&chunk->image, cairo_surface_destroy);
}

void
hunch_field_terrain_free (HunchFieldTerrain *self)
{
  for (int i = 0; i < self->n_chunks; i++)
    clear_chunk (&self->chunks[i]);
  g_free (self->chunks);
  hunch_tile_cache_free (self->tiles);
  g_free (self);
}

void
hunch_field_terrain_invalidate (HunchFieldTerrain *self)
{
  self->revision++;
}

static HunchCellLook
get_ground_look (HunchMinehunterGame *game, const HunchFieldNotes *notes, guint cell)
{
  HunchCellLook look = hunch_cell_look_get (game, notes, cell);
  const HunchStyleRules *rules = hunch_minehunter_game_get_rules (game);
  HunchCellNote note = hunch_field_notes_get (notes, cell);

  look.banks = hunch_cell_find_banks (game, cell);

  /* The hunter shows a number that is only there for him, so a step leaves the ground as it is. */
  if (!rules->numbers_stay && !hunch_game_is_over (HUNCH_GAME (game)) &&
      cell == hunch_minehunter_game_get_hunter (game))
    look.note.number = note.number;
  if (rules->floods)
    hunch_cell_look_hide_zero (&look);

  return look;
}

/* With its fence, and no cells yet. */
static cairo_surface_t *
create_image (HunchFieldTerrain *self, const Chunk *chunk)
{
  gboolean has_fence = chunk->area.width > chunk->cells.width * HUNCH_TILE_SIZE ||
                       chunk->area.height > chunk->cells.height * HUNCH_TILE_SIZE;
  /* Only the fence lets anything show through, and copying is quicker than blending. */
  cairo_surface_t *image = cairo_image_surface_create (
      has_fence ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, chunk->area.width, chunk->area.height);

  if (has_fence)
    {
      HunchBrush brush = hunch_brush_new (cairo_create (image), chunk->theme, 1);

      hunch_draw_fence (&brush, self->size.width, self->size.height, -chunk->area.x,
                        -chunk->area.y);
      cairo_destroy (brush.cr);
    }

  return image;
}

static void
paint_chunk (HunchFieldTerrain *self,
             Chunk *chunk,
             HunchMinehunterGame *game,
             const HunchFieldNotes *notes)
{
  gboolean is_new = chunk->image == NULL;

  if (is_new)
    chunk->image = create_image (self, chunk);

  for (int down = 0; down < chunk->cells.height; down++)
    for (int across = 0; across < chunk->cells.width; across++)
      {
        int column = chunk->cells.x + across;
        int row = chunk->cells.y + down;
        HunchCellLook look = get_ground_look (game, notes, row * self->size.width + column);

        if (!is_new && hunch_cell_look_equal (&look, &chunk->looks[down][across]))
          continue;

        g_clear_pointer (&chunk->node, gsk_render_node_unref);
        chunk->looks[down][across] = look;
        hunch_tile_cache_copy (self->tiles, &look, chunk->theme, column, row, chunk->image,
                               column * HUNCH_TILE_SIZE - chunk->area.x,
                               row * HUNCH_TILE_SIZE - chunk->area.y);
      }

  chunk->revision = self->revision;
}

/* Where an art pixel is less than one of the screen's, each of those is an average. It is taken
 * once, and not each time that the node is drawn. */
static void
paint_reduced (const HunchBrush *brush, const Chunk *chunk, double reduction)
{
  const GdkRectangle *area = &chunk->area;
  int left = (int) floor (area->x * reduction);
  int top = (int) floor (area->y * reduction);
  cairo_surface_t *small = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil ((area->x + area->width) * reduction) - left,
      (int) ceil ((area->y + area->height) * reduction) - top);
  cairo_t *cr = cairo_create (small);

  cairo_translate (cr, -left, -top);
  cairo_scale (cr, reduction, reduction);
  cairo_set_source_surface (cr, chunk->image, area->x, area->y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);

  cairo_scale (brush->cr, 1 / reduction, 1 / reduction);
  hunch_brush_paint (brush, small, left, top);
  cairo_surface_destroy (small);
}

static void
make_node (Chunk *chunk, const HunchFieldCamera *camera)
{
  const GdkRectangle *area = &chunk->area;
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (area->x, area->y, area->width, area->height);
  double on_screen = camera->scale * camera->screen_scale;
  HunchBrush brush;

  graphene_rect_scale (&bounds, (float) camera->scale, (float) camera->scale, &bounds);
  /* An edge that fell within one of the screen's pixels would be blended, and show as a seam. */
  if (camera->screen_scale != floor (camera->screen_scale) || on_screen < 1)
    graphene_rect_inset (&bounds, -1, -1);

  g_clear_pointer (&chunk->node, gsk_render_node_unref);
  chunk->node = gsk_cairo_node_new (&bounds);
  chunk->node_scale = camera->scale;

  brush = hunch_brush_new (gsk_cairo_node_get_draw_context (chunk->node), chunk->theme, 1);
  cairo_scale (brush.cr, camera->scale, camera->scale);
  if (on_screen < 1)
    paint_reduced (&brush, chunk, on_screen);
  else
    hunch_brush_paint (&brush, chunk->image, area->x, area->y);
  cairo_destroy (brush.cr);
}

void
hunch_field_terrain_snapshot (HunchFieldTerrain *self,
                              GtkSnapshot *snapshot,
                              HunchMinehunterGame *game,
                              const HunchFieldNotes *notes,
                              const HunchFieldCamera *camera)
{
  GdkRectangle cells = hunch_field_camera_get_cells (camera);
  HunchArtTheme theme = hunch_art_theme_for_field ();

  for (int i = 0; i < self->n_chunks; i++)
    {
      Chunk *chunk = &self->chunks[i];

      if (!gdk_rectangle_intersect (&chunk->cells, &cells, NULL))
        {
          /* A renderer may keep a large texture for as long as the node lives. */
          g_clear_pointer (&chunk->node, gsk_render_node_unref);
          continue;
        }

      if (chunk->theme != theme)
        clear_chunk (chunk);
      chunk->theme = theme;

      if (chunk->image == NULL || chunk->revision != self->revision)
        paint_chunk (self, chunk, game, notes);
      if (chunk->node == NULL || chunk->node_scale != camera->scale)
        make_node (chunk, camera);
      gtk_snapshot_append_node (snapshot, chunk->node);
    }
}
