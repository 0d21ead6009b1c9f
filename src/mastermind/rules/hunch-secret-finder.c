#include "mastermind/rules/hunch-secret-finder.h"

#include <string.h>

typedef struct
{
  const HunchCodeRules *rules;
  const HunchTurn *turns;
  guint n_turns;
  const HunchCode *pattern;
  guint limit;
  GArray *secrets;
  guint n_found;
} Finder;

/* Filling a hole takes no pin away and adds at most one black. */
static gboolean
may_fit (const Finder *finder, const HunchCode *code, guint n_holes)
{
  for (guint i = 0; i < finder->n_turns; i++)
    {
      HunchPins wanted = finder->turns[i].pins;
      HunchPins pins = hunch_code_score (finder->rules, code, &finder->turns[i].guess);

      if (pins.black > wanted.black || pins.black + n_holes < wanted.black ||
          pins.black + pins.white > wanted.black + wanted.white ||
          (n_holes == 0 && pins.white != wanted.white))
        return FALSE;
    }

  return TRUE;
}

static void
fill_from (Finder *finder, HunchCode *code, guint peg)
{
  const HunchCodeRules *rules = finder->rules;
  HunchColor given;

  if (peg == rules->n_pegs)
    {
      finder->n_found++;
      if (finder->secrets != NULL)
        g_array_append_vals (finder->secrets, code, 1);
      return;
    }

  given = finder->pattern->pegs[peg];
  for (guint color = 0; color < rules->n_colors && finder->n_found < finder->limit; color++)
    {
      if ((given != HUNCH_COLOR_NONE && given != color) ||
          (!rules->repeats && memchr (code->pegs, (int) color, peg) != NULL))
        continue;

      code->pegs[peg] = color;
      if (may_fit (finder, code, rules->n_pegs - peg - 1))
        fill_from (finder, code, peg + 1);
    }

  code->pegs[peg] = HUNCH_COLOR_NONE;
}

guint
hunch_code_find_secrets (const HunchCodeRules *rules,
                         const HunchTurn *turns,
                         guint n_turns,
                         const HunchCode *pattern,
                         guint limit,
                         GArray *secrets)
{
  Finder finder = { rules, turns, n_turns, pattern, limit, secrets };
  HunchCode code = hunch_code_empty ();

  g_return_val_if_fail (hunch_code_rules_are_valid (rules), 0);

  fill_from (&finder, &code, 0);
  return finder.n_found;
}

guint
hunch_code_count_remaining (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns)
{
  HunchCode any = hunch_code_empty ();

  return hunch_code_find_secrets (rules, turns, n_turns, &any, G_MAXUINT, NULL);
}

gboolean
hunch_code_fits (const HunchCodeRules *rules,
                 const HunchTurn *turns,
                 guint n_turns,
                 const HunchCode *code)
{
  return hunch_code_can_be_secret (rules, code) &&
         may_fit (&(Finder){ rules, turns, n_turns }, code, 0);
}
