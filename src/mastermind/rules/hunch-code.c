#include "mastermind/rules/hunch-code.h"

#include <string.h>

/* Indexed by HunchColor. */
static const char peg_digits[] = "1234567890.";

gboolean
hunch_code_rules_are_valid (const HunchCodeRules *rules)
{
  return (rules->pin_rule == HUNCH_PIN_RULE_ORIGINAL ||
          rules->pin_rule == HUNCH_PIN_RULE_CLASSIC) &&
         rules->n_pegs >= HUNCH_MIN_PEGS && rules->n_pegs <= HUNCH_MAX_PEGS &&
         rules->n_colors >= HUNCH_MIN_COLORS && rules->n_colors <= HUNCH_MAX_COLORS &&
         (rules->repeats || rules->n_colors >= rules->n_pegs);
}

guint
hunch_code_rules_count_secrets (const HunchCodeRules *rules)
{
  guint count = 1;

  for (guint i = 0; i < rules->n_pegs; i++)
    count *= rules->repeats ? rules->n_colors : rules->n_colors - i;

  return count;
}

HunchCode
hunch_code_empty (void)
{
  HunchCode code;

  memset (code.pegs, HUNCH_COLOR_NONE, sizeof code.pegs);
  return code;
}

HunchCode
hunch_code_random (const HunchCodeRules *rules, HunchRandom *random)
{
  HunchCode code = hunch_code_empty ();

  g_return_val_if_fail (hunch_code_rules_are_valid (rules), code);

  do
    for (guint i = 0; i < rules->n_pegs; i++)
      code.pegs[i] = hunch_random_below (random, rules->n_colors);
  while (!hunch_code_can_be_secret (rules, &code));

  return code;
}

gboolean
hunch_code_equal (const HunchCodeRules *rules, const HunchCode *a, const HunchCode *b)
{
  return memcmp (a->pegs, b->pegs, rules->n_pegs) == 0;
}

gboolean
hunch_code_is_complete (const HunchCodeRules *rules, const HunchCode *code)
{
  for (guint i = 0; i < rules->n_pegs; i++)
    if (code->pegs[i] >= rules->n_colors)
      return FALSE;

  return TRUE;
}

gboolean
hunch_code_can_be_secret (const HunchCodeRules *rules, const HunchCode *code)
{
  if (!hunch_code_is_complete (rules, code))
    return FALSE;

  for (guint i = 1; i < rules->n_pegs && !rules->repeats; i++)
    if (memchr (code->pegs, code->pegs[i], i) != NULL)
      return FALSE;

  return TRUE;
}

HunchPins
hunch_code_score (const HunchCodeRules *rules, const HunchCode *secret, const HunchCode *guess)
{
  guint8 in_secret[HUNCH_COLOR_NONE + 1] = { 0 };
  guint black = 0;
  guint matches = 0;

  for (guint i = 0; i < rules->n_pegs; i++)
    in_secret[secret->pegs[i]]++;

  for (guint i = 0; i < rules->n_pegs; i++)
    {
      HunchColor color = guess->pegs[i];

      black += color == secret->pegs[i];
      if (in_secret[color] == 0)
        continue;

      matches++;
      if (rules->pin_rule == HUNCH_PIN_RULE_CLASSIC)
        in_secret[color]--;
    }

  return (HunchPins){ .black = black, .white = matches - black };
}

char *
hunch_code_to_digits (const HunchCodeRules *rules, const HunchCode *code)
{
  char *digits = g_new0 (char, rules->n_pegs + 1);

  for (guint i = 0; i < rules->n_pegs; i++)
    digits[i] = peg_digits[code->pegs[i]];

  return digits;
}

gboolean
hunch_code_from_digits (const HunchCodeRules *rules, const char *digits, HunchCode *code)
{
  HunchCode parsed = hunch_code_empty ();

  if (strlen (digits) != rules->n_pegs)
    return FALSE;

  for (guint i = 0; i < rules->n_pegs; i++)
    {
      const char *found = strchr (peg_digits, digits[i]);

      if (found == NULL)
        return FALSE;

      parsed.pegs[i] = found - peg_digits;
      if (parsed.pegs[i] >= rules->n_colors && parsed.pegs[i] != HUNCH_COLOR_NONE)
        return FALSE;
    }

  *code = parsed;
  return TRUE;
}
