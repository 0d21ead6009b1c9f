#include "mastermind/solver/hunch-code-solver.h"

#include "mastermind/solver/hunch-code-planner.h"

gboolean
hunch_code_advise (const HunchCodeRules *rules,
                   const HunchTurn *turns,
                   guint n_turns,
                   guint tries_left,
                   const HunchCodeMonitor *monitor,
                   HunchCodeAdvice *advice,
                   GError **error)
{
  g_autoptr (HunchCodePosition) position = hunch_code_position_new (rules, turns, n_turns, error);

  if (position == NULL)
    return FALSE;

  advice->n_remaining = position->secrets->len;
  return hunch_code_plan (position, tries_left, HUNCH_CODE_PLAN_ADVICE, monitor, &advice->best,
                          NULL, NULL, error);
}
