#include "ui/mastermind/hunch-peg-sprites.h"

#include "ui/mastermind/hunch-peg-art.h"

struct HunchPegSprites
{
  int side;
  /* Each is drawn when it is first wanted. */
  cairo_surface_t *images[HUNCH_PEG_SPRITE_SHADOW + 1];
};

static GSList *sizes_in_use;

HunchPegSprites *
hunch_peg_sprites_acquire (int side)
{
  HunchPegSprites *self;

  for (GSList *link = sizes_in_use; link != NULL; link = link->next)
    if (((HunchPegSprites *) link->data)->side == side)
      return g_rc_box_acquire (link->data);

  self = g_rc_box_new0 (HunchPegSprites);
  self->side = side;
  sizes_in_use = g_slist_prepend (sizes_in_use, self);
  return self;
}

static void
clear (gpointer data)
{
  HunchPegSprites *self = data;

  sizes_in_use = g_slist_remove (sizes_in_use, self);
  for (guint i = 0; i < G_N_ELEMENTS (self->images); i++)
    g_clear_pointer (&self->images[i], cairo_surface_destroy);
}

void
hunch_peg_sprites_release (HunchPegSprites *self)
{
  g_rc_box_release_full (self, clear);
}

static cairo_surface_t *
make_image (guint sprite, int side)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (image);

  hunch_art_enter_cell (cr, side / 2.0, side / 2.0, side);
  if (sprite == HUNCH_PEG_SPRITE_HOLE)
    hunch_art_draw_hole (cr);
  else if (sprite == HUNCH_PEG_SPRITE_SHADOW)
    hunch_art_draw_peg_shadow (cr);
  else
    hunch_art_draw_peg_body (cr, sprite);
  cairo_destroy (cr);
  return image;
}

void
hunch_peg_sprites_draw (HunchPegSprites *self, cairo_t *cr, guint sprite)
{
  if (self->images[sprite] == NULL)
    self->images[sprite] = make_image (sprite, self->side);

  hunch_art_enter_cell (cr, -1, -1, 4.0 / self->side);
  cairo_set_source_surface (cr, self->images[sprite], 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}
