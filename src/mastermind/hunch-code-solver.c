#include "mastermind/hunch-code-solver.h"

#include "mastermind/hunch-code-planner.h"

G_DEFINE_QUARK (hunch - code - solver - error, hunch_code_solver_error)

guint
hunch_code_count_remaining (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns)
{
  HunchCode any = hunch_code_empty ();

  return hunch_code_find_secrets (rules, turns, n_turns, &any, G_MAXUINT, NULL);
}

gboolean
hunch_code_advise (const HunchCodeRules *rules,
                   const HunchTurn *turns,
                   guint n_turns,
                   guint tries_left,
                   const HunchCodeMonitor *monitor,
                   HunchCodeAdvice *advice,
                   GError **error)
{
  return hunch_code_compare (rules, turns, n_turns, tries_left, NULL, monitor, advice, NULL, error);
}

gboolean
hunch_code_compare (const HunchCodeRules *rules,
                    const HunchTurn *turns,
                    guint n_turns,
                    guint tries_left,
                    const HunchCode *guess,
                    const HunchCodeMonitor *monitor,
                    HunchCodeAdvice *advice,
                    HunchCodeOutlook *outlook,
                    GError **error)
{
  g_autoptr (HunchCodePosition) position = NULL;

  g_return_val_if_fail (guess == NULL || hunch_code_is_complete (rules, guess), FALSE);

  position = hunch_code_position_new (rules, turns, n_turns, error);
  if (position == NULL)
    return FALSE;

  advice->n_remaining = position->secrets->len;
  return hunch_code_plan (position, tries_left, HUNCH_CODE_PLAN_ADVICE, monitor, &advice->best,
                          guess, outlook, error);
}
