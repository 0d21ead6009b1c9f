#include "code-play.h"

#include "mastermind/solver/hunch-code-position.h"

HunchCodeRules
get_standard_rules (guint index)
{
  return (HunchCodeRules){ index % 2, 4, 5 + index / 2 % 3, TRUE };
}

HunchCodeRules
get_random_rules (HunchRandom *random, guint max_codes)
{
  HunchCodeRules rules;

  do
    {
      rules.pin_rule = hunch_random_below (random, 2);
      rules.n_pegs = hunch_random_below (random, HUNCH_MAX_PEGS + 1);
      rules.n_colors = hunch_random_below (random, HUNCH_MAX_COLORS + 1);
      rules.repeats = hunch_random_below (random, 3) > 0;
    }
  while (!hunch_code_rules_are_valid (&rules) || hunch_code_count_guesses (&rules) > max_codes);

  return rules;
}

HunchCode
parse_code (const HunchCodeRules *rules, const char *digits)
{
  HunchCode code;

  g_assert_true (hunch_code_from_digits (rules, digits, &code));
  return code;
}

HunchCode
get_random_guess (const HunchCodeRules *rules, HunchRandom *random)
{
  HunchCodeRules for_guesses = { rules->pin_rule, rules->n_pegs, rules->n_colors, TRUE };

  return hunch_code_random (&for_guesses, random);
}

GArray *
list_all_codes (const HunchCodeRules *rules)
{
  guint n_codes = hunch_code_count_guesses (rules);
  GArray *codes = hunch_code_array_new ();

  for (guint i = 0; i < n_codes; i++)
    {
      HunchCode code = hunch_code_empty ();

      for (guint peg = rules->n_pegs, rest = i; peg-- > 0; rest /= rules->n_colors)
        code.pegs[peg] = rest % rules->n_colors;
      g_array_append_val (codes, code);
    }

  return codes;
}

GArray *
play_list_secrets (const Play *self)
{
  g_autoptr (GArray) codes = list_all_codes (&self->rules);
  GArray *secrets = hunch_code_array_new ();

  for (guint i = 0; i < codes->len; i++)
    {
      const HunchCode *code = &g_array_index (codes, HunchCode, i);
      gboolean fits = hunch_code_can_be_secret (&self->rules, code);

      for (const HunchTurn *turn = self->turns; fits && turn < self->turns + self->n_turns; turn++)
        fits = hunch_pins_equal (hunch_code_score (&self->rules, code, &turn->guess), turn->pins);
      if (fits)
        g_array_append_vals (secrets, code, 1);
    }

  return secrets;
}

Play
play_new (HunchCodeRules rules, HunchRandom *random)
{
  return (Play){ rules, hunch_code_random (&rules, random) };
}

Play
play_from_text (HunchCodeRules rules, const char *secret, const char *guesses)
{
  g_auto (GStrv) words = g_strsplit (guesses, " ", -1);
  Play self = { rules, parse_code (&rules, secret) };

  for (char **word = words; *word != NULL; word++)
    play_guess (&self, parse_code (&rules, *word));

  return self;
}

void
play_guess (Play *self, HunchCode guess)
{
  g_assert_cmpuint (self->n_turns, <, MAX_TURNS);
  self->turns[self->n_turns++] =
      (HunchTurn){ guess, hunch_code_score (&self->rules, &self->secret, &guess) };
}

void
play_possible_guess (Play *self, HunchRandom *random)
{
  g_autoptr (HunchCodePosition) position =
      hunch_code_position_new (&self->rules, self->turns, self->n_turns, NULL);
  guint index = hunch_random_below (random, position->secrets->len);

  play_guess (self, g_array_index (position->secrets, HunchCode, index));
}

gboolean
play_is_won (const Play *self)
{
  return self->n_turns > 0 && self->turns[self->n_turns - 1].pins.black == self->rules.n_pegs;
}

HunchTurnHistory
play_get_history (const Play *self, guint n_tries)
{
  HunchTurnHistory history = { { self->rules, n_tries }, .n_turns = self->n_turns };

  memcpy (history.turns, self->turns, self->n_turns * sizeof *self->turns);
  return history;
}
