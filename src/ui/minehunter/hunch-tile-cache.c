#include "ui/minehunter/hunch-tile-cache.h"

/* Half a megabyte. Odds make endless looks, so when it is full it starts afresh. */
#define MOST_TILES 512

/* All bytes, so that it has no padding. */
typedef struct
{
  HunchCellLook look;
  guint8 theme;
  guint8 pattern;
} Key;

/* It is its own key. */
typedef struct
{
  Key key;
  guint32 pixels[HUNCH_TILE_SIZE][HUNCH_TILE_SIZE];
} Tile;

struct HunchTileCache
{
  GHashTable *tiles;
};

static guint
hash_key (gconstpointer key)
{
  guint hash = 0;

  for (gsize i = 0; i < sizeof (Key); i++)
    hash = hash * 33 + ((const guint8 *) key)[i];

  return hash;
}

static gboolean
are_keys_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Key)) == 0;
}

HunchTileCache *
hunch_tile_cache_new (void)
{
  HunchTileCache *self = g_new (HunchTileCache, 1);

  self->tiles = g_hash_table_new_full (hash_key, are_keys_equal, g_free, NULL);
  return self;
}

void
hunch_tile_cache_free (HunchTileCache *self)
{
  g_hash_table_unref (self->tiles);
  g_free (self);
}

static Tile *
paint_tile (const Key *key, guint column, guint row)
{
  Tile *tile = g_new0 (Tile, 1);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) tile->pixels, CAIRO_FORMAT_ARGB32, HUNCH_TILE_SIZE, HUNCH_TILE_SIZE,
      sizeof tile->pixels[0]);
  HunchBrush brush = hunch_brush_new (cairo_create (surface), key->theme, 1);

  tile->key = *key;
  hunch_cell_look_draw (&key->look, &brush, column, row, 0, 0);
  cairo_destroy (brush.cr);
  cairo_surface_destroy (surface);
  return tile;
}

void
hunch_tile_cache_copy (HunchTileCache *self,
                       const HunchCellLook *look,
                       HunchArtTheme theme,
                       guint column,
                       guint row,
                       cairo_surface_t *image,
                       int x,
                       int y)
{
  Key key = { *look, theme, hunch_ground_get_pattern (column, row) };
  Tile *tile = g_hash_table_lookup (self->tiles, &key);
  gsize stride = cairo_image_surface_get_stride (image);
  guchar *line = cairo_image_surface_get_data (image) + y * stride + x * sizeof (guint32);

  if (tile == NULL)
    {
      if (g_hash_table_size (self->tiles) == MOST_TILES)
        g_hash_table_remove_all (self->tiles);
      tile = paint_tile (&key, column, row);
      g_hash_table_add (self->tiles, tile);
    }

  cairo_surface_flush (image);
  for (int i = 0; i < HUNCH_TILE_SIZE; i++, line += stride)
    memcpy (line, tile->pixels[i], sizeof tile->pixels[i]);
  cairo_surface_mark_dirty (image);
}
