/* Counts of layouts. A 100×100 field has up to 2^10000 of them, and a double ends at 2^1024. */

#pragma once

#include <glib.h>
#include <math.h>

G_BEGIN_DECLS

#define HUNCH_TALLY_STEP 0x1p256
#define HUNCH_TALLY_STEP_BITS 256

/* Stands for value × STEP^scale. Nothing is ever subtracted and nothing underflows, so a tally
 * is zero only if there truly is no layout: certainties do not depend on rounding. */
typedef struct
{
  double value;
  int scale;
} HunchTally;

static inline HunchTally
hunch_tally_from (double value)
{
  return (HunchTally){ value, 0 };
}

static inline gboolean
hunch_tally_is_zero (HunchTally self)
{
  return self.value == 0;
}

static inline HunchTally
hunch_tally_add (HunchTally a, HunchTally b)
{
  int scale = MAX (a.scale, b.scale);

  if (G_LIKELY (a.scale == b.scale))
    return (HunchTally){ a.value + b.value, scale };
  if (hunch_tally_is_zero (a) || hunch_tally_is_zero (b))
    return hunch_tally_is_zero (a) ? b : a;

  return (HunchTally){ ldexp (a.value, (a.scale - scale) * HUNCH_TALLY_STEP_BITS) +
                           ldexp (b.value, (b.scale - scale) * HUNCH_TALLY_STEP_BITS),
                       scale };
}

static inline HunchTally
hunch_tally_multiply (HunchTally a, HunchTally b)
{
  HunchTally product = { a.value * b.value, a.scale + b.scale };

  for (; G_UNLIKELY (product.value >= HUNCH_TALLY_STEP); product.scale++)
    product.value /= HUNCH_TALLY_STEP;

  return product;
}

/* As multiplying, but @factor may be below 1. */
static inline HunchTally
hunch_tally_times (HunchTally self, double factor)
{
  HunchTally product = hunch_tally_multiply (self, hunch_tally_from (factor));

  if (product.value < 1 && product.scale > 0)
    return (HunchTally){ product.value * HUNCH_TALLY_STEP, product.scale - 1 };
  return product;
}

static inline double
hunch_tally_divide (HunchTally a, HunchTally b)
{
  double ratio = a.value / b.value;

  return a.scale == b.scale ? ratio : ldexp (ratio, (a.scale - b.scale) * HUNCH_TALLY_STEP_BITS);
}

G_END_DECLS
