#include "config.h"

#include "cli/hunch-cli-mastermind.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/hunch-cli-steps.h"
#include "mastermind/coach/hunch-code-reasoner.h"
#include "mastermind/solver/hunch-code-strategy.h"

#define DEFAULT_PEGS 4
#define DEFAULT_COLORS 6
#define MAX_TURNS 100

typedef struct
{
  HunchCodeRules rules;
  HunchTurn turns[MAX_TURNS];
  guint n_turns;
} Position;

static const char *const rule_names[] = {
  [HUNCH_PIN_RULE_ORIGINAL] = "original",
  [HUNCH_PIN_RULE_CLASSIC] = "classic",
};

static const char *const method_names[] = {
  [HUNCH_CODE_METHOD_BEST] = "best",
  [HUNCH_CODE_METHOD_KNUTH] = "knuth",
};

static void
show_progress (double fraction, gpointer user_data)
{
  hunch_cli_show_progress (fraction);
}

static const HunchCodeMonitor monitor = { .progress = show_progress };

/* An option that is not given, with NULL for its text, takes the first name. */
static gboolean
parse_either (const char *option,
              const char *text,
              const char *const names[2],
              guint *choice,
              GError **error)
{
  for (*choice = 0; *choice < 2; ++*choice)
    if (text == NULL || g_ascii_strcasecmp (text, names[*choice]) == 0)
      return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               /* Translators: an option such as --rule, its two values, and what was typed. */
               _ ("%s must be “%s” or “%s”, not “%s”"), option, names[0], names[1], text);
  return FALSE;
}

static gboolean
parse_rules (GOptionContext *context,
             GStrv *args,
             guint max_arguments,
             HunchCodeRules *rules,
             GError **error)
{
  g_autofree char *rule_text = NULL;
  g_autofree char *pegs_text = NULL;
  g_autofree char *colors_text = NULL;
  gboolean repeats = TRUE;
  const GOptionEntry entries[] = {
    { "rule", 0, 0, G_OPTION_ARG_STRING, &rule_text, N_ ("How pins are earned (default: original)"),
      "original|classic" },
    { "pegs", 0, 0, G_OPTION_ARG_STRING, &pegs_text, N_ ("Pegs in a code, 3 to 6 (default: 4)"),
      "N" },
    { "colors", 0, 0, G_OPTION_ARG_STRING, &colors_text, N_ ("Colours, 2 to 10 (default: 6)"),
      "N" },
    { "no-repeats", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &repeats,
      N_ ("The secret repeats no colour; a guess still may"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  guint64 n_pegs = DEFAULT_PEGS;
  guint64 n_colors = DEFAULT_COLORS;
  guint pin_rule;

  if (!hunch_cli_parse (context, entries, args, 0, max_arguments, error) ||
      !parse_either ("--rule", rule_text, rule_names, &pin_rule, error) ||
      !hunch_cli_parse_number ("--pegs", pegs_text, HUNCH_MIN_PEGS, HUNCH_MAX_PEGS, &n_pegs,
                               error) ||
      !hunch_cli_parse_number ("--colors", colors_text, HUNCH_MIN_COLORS, HUNCH_MAX_COLORS,
                               &n_colors, error))
    return FALSE;

  *rules = (HunchCodeRules){ pin_rule, n_pegs, n_colors, repeats };
  if (hunch_code_rules_are_valid (rules))
    return TRUE;

  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       _ ("Without repeats there must be at least as many colours as pegs"));
  return FALSE;
}

static gboolean
parse_turn (const HunchCodeRules *rules, const char *argument, HunchTurn *turn, GError **error)
{
  g_autofree char *text = g_utf8_make_valid (argument, -1);
  g_auto (GStrv) fields =
      g_regex_split_simple ("^\\s*(\\S+?)\\s*=\\s*([0-9])\\s*,\\s*([0-9])\\s*$", text, 0, 0);

  /* A match splits into nothing, the three groups and nothing. */
  if (g_strv_length (fields) < 4)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   /* Translators: %s is a word from the command line. */
                   _ ("“%s” is not a guess with its black and white pins, such as 1123=0,1"), text);
      return FALSE;
    }

  if (!hunch_code_from_digits (rules, fields[1], &turn->guess) ||
      !hunch_code_is_complete (rules, &turn->guess))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   /* Translators: %s is a guess in digits. Leave the two options as they are. */
                   _ ("The guess “%s” does not fit --pegs %u --colors %u"), fields[1],
                   rules->n_pegs, rules->n_colors);
      return FALSE;
    }

  turn->pins = (HunchPins){ g_ascii_digit_value (*fields[2]), g_ascii_digit_value (*fields[3]) };
  return TRUE;
}

/* Names the first turn at which no code is left, which is where to look for the slip. */
static gboolean
check_pins (const HunchCodeRules *rules,
            const HunchTurn *turns,
            guint n_turns,
            char **texts,
            GError **error)
{
  guint last = 0;

  if (hunch_code_count_remaining (rules, turns, n_turns) > 0)
    return TRUE;

  while (hunch_code_count_remaining (rules, turns, last + 1) > 0)
    last++;

  if (hunch_code_count_remaining (rules, &turns[last], 1) == 0)
    g_set_error (error, HUNCH_CODE_SOLVER_ERROR, HUNCH_CODE_SOLVER_ERROR_CONTRADICTION,
                 /* Translators: %s is a guess with its pins, such as 1123=0,1. */
                 _ ("The pins of “%s” are impossible: no code gives them"), texts[last]);
  else
    g_set_error (error, HUNCH_CODE_SOLVER_ERROR, HUNCH_CODE_SOLVER_ERROR_CONTRADICTION,
                 /* Translators: %s is a guess with its pins, such as 1123=0,1. */
                 _ ("The pins of “%s” contradict the earlier ones: no code fits them all"),
                 texts[last]);
  return FALSE;
}

static gboolean
parse_position (GOptionContext *context,
                GStrv *args,
                guint max_turns,
                Position *position,
                GError **error)
{
  if (!parse_rules (context, args, G_MAXINT, &position->rules, error))
    return FALSE;

  position->n_turns = g_strv_length (*args + 1);
  if (position->n_turns > max_turns)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("Too many guesses: the limit is %u"), max_turns);
      return FALSE;
    }

  for (guint i = 0; i < position->n_turns; i++)
    if (!parse_turn (&position->rules, (*args)[i + 1], &position->turns[i], error))
      return FALSE;

  return check_pins (&position->rules, position->turns, position->n_turns, *args + 1, error);
}

gboolean
hunch_cli_advise (GOptionContext *context, GStrv *args, GError **error)
{
  g_autofree char *guess = NULL;
  HunchCodeAdvice advice;
  Position position;

  if (!parse_position (context, args, MAX_TURNS, &position, error) ||
      !hunch_code_advise (&position.rules, position.turns, position.n_turns, HUNCH_UNLIMITED_TRIES,
                          &monitor, &advice, error))
    return FALSE;

  guess = hunch_code_to_digits (&position.rules, &advice.best.guess);
  hunch_cli_clear_progress ();
  printf ("remaining: %u\nguess: %s\nexpected: %.4f\nexact: %s\n", advice.n_remaining, guess,
          advice.best.expected, advice.best.exact ? "yes" : "no");
  return TRUE;
}

gboolean
hunch_cli_explain (GOptionContext *context, GStrv *args, GError **error)
{
  g_autoptr (HunchCodeReasoner) reasoner = NULL;
  HunchCodeStep step;
  Position position;

  if (!parse_position (context, args, HUNCH_MAX_CLUES, &position, error))
    return FALSE;

  reasoner = hunch_code_reasoner_new (&position.rules, position.turns, position.n_turns, NULL);
  for (guint number = 1; hunch_code_reasoner_next (reasoner, &step); number++)
    hunch_cli_print_step (&position.rules, &step, number);

  return TRUE;
}

static void
print_games (const HunchCodeRules *rules, const GPtrArray *games)
{
  for (guint i = 0; i < games->len; i++)
    {
      const GArray *guesses = g_ptr_array_index (games, i);

      for (guint j = 0; j < guesses->len; j++)
        {
          g_autofree char *digits =
              hunch_code_to_digits (rules, &g_array_index (guesses, HunchCode, j));

          printf ("%s%c", digits, j + 1 < guesses->len ? ' ' : '\n');
        }
    }
}

gboolean
hunch_cli_strategy (GOptionContext *context, GStrv *args, GError **error)
{
  g_autofree char *method_text = NULL;
  g_autoptr (GPtrArray) games = NULL;
  gboolean tree = FALSE;
  const GOptionEntry entries[] = {
    { "method", 0, 0, G_OPTION_ARG_STRING, &method_text,
      N_ ("How guesses are chosen (default: best)"), "best|knuth" },
    { "tree", 0, 0, G_OPTION_ARG_NONE, &tree, N_ ("Print the guesses made against each secret"),
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  HunchCodeStrategyScore score;
  HunchCodeRules rules;
  guint method;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!parse_rules (context, args, 0, &rules, error) ||
      !parse_either ("--method", method_text, method_names, &method, error) ||
      !hunch_code_score_strategy (&rules, method, &monitor, &score, tree ? &games : NULL, error))
    return FALSE;

  hunch_cli_clear_progress ();
  if (tree)
    print_games (&rules, games);
  else
    printf ("total: %u\nworst: %u\n", score.total, score.worst);
  return TRUE;
}
