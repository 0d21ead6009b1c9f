/* The picture of one peg, or of an empty hole. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

/* From one peg to the next, in a wave of them that cheer. */
#define HUNCH_CHEER_INTERVAL_MS 90

typedef enum
{
  HUNCH_PEG_MARK_NONE,
  HUNCH_PEG_MARK_HELD,
  HUNCH_PEG_MARK_CROSSED_OUT,
} HunchPegMark;

#define HUNCH_TYPE_PEG (hunch_peg_get_type ())
G_DECLARE_FINAL_TYPE (HunchPeg, hunch_peg, HUNCH, PEG, GtkWidget)

/* It fills its room, and asks for @size pixels each way. */
GtkWidget *hunch_peg_new (HunchColor color, int size);
HunchColor hunch_peg_get_color (HunchPeg *self);
/* A new peg drops into the hole, and an old one is lifted out. */
void hunch_peg_show (HunchPeg *self, HunchColor color, HunchPegMark mark);
/* What a click would make of it, shown faintly while the pointer is over it. */
void hunch_peg_set_preview (HunchPeg *self, HunchColor color, HunchPegMark mark);
/* A raised peg hovers above its place, as one in the hand. */
void hunch_peg_set_raised (HunchPeg *self, gboolean raised);
/* Jumps for joy. */
void hunch_peg_cheer (HunchPeg *self, guint delay_ms);

G_END_DECLS
