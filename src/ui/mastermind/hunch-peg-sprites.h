/* Pegs, their shadow and their hole as images of one size, which paint many times faster than
 * their paths. They are not textures, which GTK's cairo renderer converts anew for every frame. */

#pragma once

#include <cairo.h>

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

/* The other sprites are HunchColors. */
#define HUNCH_PEG_SPRITE_HOLE HUNCH_COLOR_NONE
#define HUNCH_PEG_SPRITE_SHADOW (HUNCH_COLOR_NONE + 1)

typedef struct HunchPegSprites HunchPegSprites;

/* For a cell of @side pixels of the screen. All who hold one size share it. */
HunchPegSprites *hunch_peg_sprites_acquire (int side);
void hunch_peg_sprites_release (HunchPegSprites *self);

/* Fills the cell. */
void hunch_peg_sprites_draw (HunchPegSprites *self, cairo_t *cr, guint sprite);

G_END_DECLS
