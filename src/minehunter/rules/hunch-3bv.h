/* 3BV: the fewest clicks that clear a field when zeros flood and nobody chords. */

#pragma once

#include "minehunter/rules/hunch-position.h"

G_BEGIN_DECLS

/* Counts the regions of zeros and the numbers that touch no zero. With a @position, counts only
 * those that it has wholly uncovered. */
guint hunch_3bv_count (const HunchField *field, const HunchPosition *position);

G_END_DECLS
