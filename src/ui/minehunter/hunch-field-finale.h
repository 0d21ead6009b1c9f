/* The end of a game on the field: confetti for a win, or the blast that runs from mine to mine and
 * the mark that stays on the fatal one. The snapshots' unit is the art pixel. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"
#include "ui/minehunter/pixel/hunch-sprites.h"

G_BEGIN_DECLS

/* All the mines of the largest standard field. */
#define HUNCH_LONGEST_CHAIN 99

/* Starts as all zeros. */
typedef struct
{
  /* In seconds. It is over when they meet. */
  double time;
  double length;
  /* The mines in the order that they blow up, or that their flags sparkle. */
  guint chain[HUNCH_LONGEST_CHAIN];
  guint n_links;
} HunchFieldFinale;

/* The first mine that went off, or HUNCH_NO_CELL. */
guint hunch_field_finale_find_fatal_mine (HunchMinehunterGame *game);

/* For a game that is won or has a fatal mine. Only the columns and rows @in_view take part. */
void hunch_field_finale_start (HunchFieldFinale *self,
                               HunchMinehunterGame *game,
                               const GdkRectangle *in_view);
void hunch_field_finale_stop (HunchFieldFinale *self);
/* FALSE once it is over. */
gboolean hunch_field_finale_advance (HunchFieldFinale *self, double seconds);

void hunch_field_finale_snapshot (const HunchFieldFinale *self,
                                  GtkSnapshot *snapshot,
                                  HunchMinehunterGame *game);
/* What stays on a lost field. @scale is the widget's pixels to an art pixel. */
void hunch_field_finale_mark_fatal_mine (GtkSnapshot *snapshot,
                                         HunchMinehunterGame *game,
                                         guint cell,
                                         double scale);

G_END_DECLS
