/* What a Mastermind player has seen, and the secrets that still fit it. */

#pragma once

#include "mastermind/rules/hunch-secret-finder.h"
#include "mastermind/solver/hunch-code-kernel.h"

G_BEGIN_DECLS

typedef struct
{
  HunchCodeRules rules;
  /* Of HunchTurn. */
  GArray *turns;
  /* Of HunchCode, in ascending order. */
  GArray *secrets;
} HunchCodePosition;

/* Fails with HUNCH_CODE_SOLVER_ERROR_CONTRADICTION if no secret fits. */
HunchCodePosition *hunch_code_position_new (const HunchCodeRules *rules,
                                            const HunchTurn *turns,
                                            guint n_turns,
                                            GError **error);
void hunch_code_position_free (HunchCodePosition *self);

gboolean hunch_code_position_has_secret (const HunchCodePosition *self, const HunchCode *code);
/* The positions that a guess can lead to, leaving out the win. */
GPtrArray *hunch_code_position_split (const HunchCodePosition *self, const HunchCode *guess);
/* How many secrets give each reply to a guess. */
void hunch_code_position_tally (const HunchCodePosition *self,
                                const HunchCode *guess,
                                guint sizes[HUNCH_MAX_REPLIES]);
/* Bit n is set if some secret has HunchColor n. */
guint hunch_code_position_get_colors (const HunchCodePosition *self);

/* Bit n is set if the code has HunchColor n. */
static inline guint
hunch_code_get_colors (const HunchCodeRules *rules, const HunchCode *code)
{
  guint colors = 0;

  for (guint peg = 0; peg < rules->n_pegs; peg++)
    colors |= 1U << code->pegs[peg];

  return colors;
}

/* A guess may repeat colours even where the secret may not. */
static inline guint
hunch_code_count_guesses (const HunchCodeRules *rules)
{
  return hunch_code_rules_count_secrets (
      &(HunchCodeRules){ rules->pin_rule, rules->n_pegs, rules->n_colors, TRUE });
}

static inline GArray *
hunch_code_array_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (HunchCode));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchCodePosition, hunch_code_position_free)

G_END_DECLS
