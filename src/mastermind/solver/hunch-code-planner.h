/* Chooses a guess by the strongest method that a position's size allows. */

#pragma once

#include "mastermind/solver/hunch-code-outlook.h"
#include "mastermind/solver/hunch-code-position.h"

G_BEGIN_DECLS

typedef enum
{
  /* Answers within about a second, and takes first guesses from the book. */
  HUNCH_CODE_PLAN_ADVICE,
  /* Uses no book, and spends much longer on proving a small game. */
  HUNCH_CODE_PLAN_STRATEGY,
} HunchCodePlanMode;

/* Also rates rival, into rival_outlook, unless it is NULL. Fails only if cancelled. */
gboolean hunch_code_plan (const HunchCodePosition *position,
                          guint tries_left,
                          HunchCodePlanMode mode,
                          const HunchCodeMonitor *monitor,
                          HunchCodeOutlook *best,
                          const HunchCode *rival,
                          HunchCodeOutlook *rival_outlook,
                          GError **error);

G_END_DECLS
