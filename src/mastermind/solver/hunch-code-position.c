#include "mastermind/solver/hunch-code-position.h"

#include <glib/gi18n.h>

#include "mastermind/solver/hunch-code-outlook.h"

static HunchCodePosition *
position_new_empty (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns)
{
  HunchCodePosition *self = g_new (HunchCodePosition, 1);

  self->rules = *rules;
  self->turns = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *turns), turns, n_turns);
  self->secrets = hunch_code_array_new ();
  return self;
}

HunchCodePosition *
hunch_code_position_new (const HunchCodeRules *rules,
                         const HunchTurn *turns,
                         guint n_turns,
                         GError **error)
{
  g_autoptr (HunchCodePosition) self = position_new_empty (rules, turns, n_turns);
  HunchCode any = hunch_code_empty ();

  if (hunch_code_find_secrets (rules, turns, n_turns, &any, G_MAXUINT, self->secrets) > 0)
    return g_steal_pointer (&self);

  g_set_error_literal (error, HUNCH_CODE_SOLVER_ERROR, HUNCH_CODE_SOLVER_ERROR_CONTRADICTION,
                       _ ("The pins contradict each other: no code fits them all"));
  return NULL;
}

void
hunch_code_position_free (HunchCodePosition *self)
{
  g_array_unref (self->turns);
  g_array_unref (self->secrets);
  g_free (self);
}

gboolean
hunch_code_position_has_secret (const HunchCodePosition *self, const HunchCode *code)
{
  return hunch_code_fits (&self->rules, (HunchTurn *) self->turns->data, self->turns->len, code);
}

GPtrArray *
hunch_code_position_split (const HunchCodePosition *self, const HunchCode *guess)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func ((GDestroyNotify) hunch_code_position_free);
  HunchCodePosition *by_reply[HUNCH_MAX_REPLIES] = { NULL };

  for (guint i = 0; i < self->secrets->len; i++)
    {
      const HunchCode *secret = &g_array_index (self->secrets, HunchCode, i);
      HunchTurn turn = { *guess, hunch_code_score (&self->rules, secret, guess) };
      HunchCodePosition **part = &by_reply[hunch_reply_from_pins (turn.pins)];

      if (turn.pins.black == self->rules.n_pegs)
        continue;

      if (*part == NULL)
        {
          *part =
              position_new_empty (&self->rules, (HunchTurn *) self->turns->data, self->turns->len);
          g_array_append_val ((*part)->turns, turn);
          g_ptr_array_add (parts, *part);
        }
      g_array_append_vals ((*part)->secrets, secret, 1);
    }

  return parts;
}

void
hunch_code_position_tally (const HunchCodePosition *self,
                           const HunchCode *guess,
                           guint sizes[HUNCH_MAX_REPLIES])
{
  memset (sizes, 0, HUNCH_MAX_REPLIES * sizeof *sizes);

  for (guint i = 0; i < self->secrets->len; i++)
    {
      const HunchCode *secret = &g_array_index (self->secrets, HunchCode, i);

      sizes[hunch_reply_from_pins (hunch_code_score (&self->rules, secret, guess))]++;
    }
}

guint
hunch_code_position_get_colors (const HunchCodePosition *self)
{
  guint colors = 0;

  for (guint i = 0; i < self->secrets->len; i++)
    colors |= hunch_code_get_colors (&self->rules, &g_array_index (self->secrets, HunchCode, i));

  return colors;
}

/* clang-format off */
G_DEFINE_QUARK (hunch-code-solver-error-quark, hunch_code_solver_error)
/* clang-format on */
