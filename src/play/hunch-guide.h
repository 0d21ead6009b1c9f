/* Shows a newcomer through the first game of each kind: it knows the one next thing to point at.
 * It tells only how to play, never what, so the game does not count as assisted. */

#pragma once

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

/* Their order is stored: new ones go at the end. */
typedef enum
{
  HUNCH_TIP_NONE,

  /* Mastermind. The first two point at a hole of the active row, the rest at a row's pins. */
  HUNCH_TIP_PLACE_PEG,
  HUNCH_TIP_FILL_ROW,
  HUNCH_TIP_SUBMIT,
  HUNCH_TIP_NO_PINS,
  HUNCH_TIP_PINS,

  /* Minehunter. Each points at a cell. */
  HUNCH_TIP_WALK,
  HUNCH_TIP_DIG,
  HUNCH_TIP_NUMBER,
  HUNCH_TIP_NUMBER_GONE,
  HUNCH_TIP_FLAG,
  /* Sweep's way to begin. */
  HUNCH_TIP_OPEN,
} HunchTip;

/* Property, read-only: active (whether there is a tip).
 *
 * Signal: changed, when the tip or its place has changed. */
#define HUNCH_TYPE_GUIDE (hunch_guide_get_type ())
G_DECLARE_FINAL_TYPE (HunchGuide, hunch_guide, HUNCH, GUIDE, GObject)

/* What has been learnt is kept in @records. Finishing a game ends the tips for its kind. */
HunchGuide *hunch_guide_new (HunchRecords *records, HunchGame *game);

HunchTip hunch_guide_get_tip (HunchGuide *self);
/* The hole, the row or the cell that the tip points at. */
guint hunch_guide_get_place (HunchGuide *self);

/* No tip is shown again, in either game. */
void hunch_guide_dismiss (HunchGuide *self);

G_END_DECLS
