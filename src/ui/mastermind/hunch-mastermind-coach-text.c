#include "ui/mastermind/hunch-mastermind-coach-text.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/mastermind/hunch-color-names.h"

/* Colours only ever follow a colon, so that no language has to decline them. */

/* Costs are shown to two places. */
#define SMALLEST_COST_SHOWN 0.005

static void add (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

/* Rounding must not make a chance look certain or hopeless. */
static guint
to_percent (double chance)
{
  guint percent = (guint) lround (100 * chance);

  return chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent;
}

char *
hunch_mastermind_explain_where (const HunchCodeCoaching *coaching,
                                const HunchCodeConflict *conflict)
{
  GString *text = g_string_new (NULL);
  guint n_codes = coaching->advice.n_remaining;

  if (n_codes == 1)
    add (text, _ ("Only one code fits all the pins, so you can work it out."));
  else
    /* Translators: %u is a number of secret codes, 2 or more. */
    add (text, ngettext ("%u code is possible.", "%u codes are possible.", n_codes), n_codes);

  if (conflict->row >= 0)
    /* Translators: %d is the number of an earlier guess. */
    add (text, _ ("Your pegs cannot be the code. Compare them with guess %d."), conflict->row + 1);
  else if (conflict->kind != HUNCH_CODE_CONFLICT_NONE)
    add (text, _ ("Your pegs cannot be the code."));

  return g_string_free (text, FALSE);
}

/* First what a row's pins mean, then how the player's pegs depart from that. */
static void
add_black_conflict (GString *text, const HunchCodeConflict *conflict)
{
  guint black = conflict->pins.black;

  if (black == 0)
    /* Translators: %d is the number of an earlier guess. */
    add (text, _ ("Guess %d earned no black pin, so none of its pegs is in the right place."),
         conflict->row + 1);
  else
    add (text,
         /* Translators: %d is the number of an earlier guess; each %u is its number of black pins.
          */
         ngettext (
             "Guess %d earned %u black pin, so exactly %u of its pegs is in the right place.",
             "Guess %d earned %u black pins, so exactly %u of its pegs are in the right place.",
             black),
         conflict->row + 1, black, black);

  if (conflict->kind == HUNCH_CODE_CONFLICT_MORE_BLACK)
    add (text,
         /* Translators: "them" are the pegs of an earlier guess. */
         ngettext ("You have kept %u of them in the same place.",
                   "You have kept %u of them in the same place.", conflict->count),
         conflict->count);
  else
    /* Translators: "them" are the pegs of an earlier guess. */
    add (text, _ ("You have kept too few of them in the same place."));
}

static void
add_color_conflict (GString *text, const HunchCodeConflict *conflict)
{
  guint n_pins = conflict->pins.black + conflict->pins.white;

  if (n_pins == 0)
    /* Translators: %d is the number of an earlier guess. */
    add (text, _ ("Guess %d earned no pins, so none of its colours is in the code."),
         conflict->row + 1);
  else
    add (text,
         /* Translators: %d is the number of an earlier guess; each %u is its number of pins. */
         ngettext ("Guess %d earned %u pin, so exactly %u of its pegs has a right colour.",
                   "Guess %d earned %u pins, so exactly %u of its pegs have a right colour.",
                   n_pins),
         conflict->row + 1, n_pins, n_pins);

  if (conflict->kind == HUNCH_CODE_CONFLICT_MORE_PINS)
    add (text,
         /* Translators: "them" are the pegs of an earlier guess. */
         ngettext ("You have reused the colours of %u of them.",
                   "You have reused the colours of %u of them.", conflict->count),
         conflict->count);
  else
    /* Translators: "them" are the pegs of an earlier guess. */
    add (text, _ ("You have reused the colours of too few of them."));
}

static void
add_conflict (GString *text, const HunchCodeConflict *conflict)
{
  switch (conflict->kind)
    {
    case HUNCH_CODE_CONFLICT_NONE:
      break;

    case HUNCH_CODE_CONFLICT_REPEAT:
      add (text, _ ("Your pegs repeat a colour, but the code does not."));
      break;

    case HUNCH_CODE_CONFLICT_RULED_OUT:
      /* Translators: %u is a place in the code, counted from 1, and %s a colour. */
      add (text, _ ("Taken together, your guesses rule out this colour for peg %u: %s."),
           conflict->peg + 1, hunch_color_get_name (conflict->color));
      break;

    case HUNCH_CODE_CONFLICT_SEVERAL_ROWS:
      add (
          text,
          _ ("Whatever goes in the empty holes, one of your guesses would have earned different pins."));
      break;

    case HUNCH_CODE_CONFLICT_MORE_BLACK:
    case HUNCH_CODE_CONFLICT_FEWER_BLACK:
      add_black_conflict (text, conflict);
      break;

    case HUNCH_CODE_CONFLICT_MORE_PINS:
    case HUNCH_CODE_CONFLICT_FEWER_PINS:
      add_color_conflict (text, conflict);
      break;

    case HUNCH_CODE_CONFLICT_OTHER_PINS:
      /* Translators: %d is the number of an earlier guess. */
      add (text, _ ("Whatever goes in the empty holes, guess %d would have earned different pins."),
           conflict->row + 1);
      break;
    }
}

/* Lists a colour as often as the code must have it, unless all of those have a known place. */
static guint
list_unplaced_colors (const HunchCodeCoaching *coaching, guint8 *colors)
{
  const HunchCodeCertainties *facts = &coaching->facts;
  guint n_colors = 0;

  for (guint color = 0; color < coaching->rules.n_colors; color++)
    {
      guint n_placed = 0;

      for (guint peg = 0; peg < coaching->rules.n_pegs; peg++)
        n_placed += facts->placed.pegs[peg] == color;
      for (guint i = 0; i < facts->fewest[color] && n_placed < facts->fewest[color]; i++)
        colors[n_colors++] = color;
    }

  return n_colors;
}

static void
add_facts (GString *text, const HunchCodeCoaching *coaching)
{
  const HunchCodeCertainties *facts = &coaching->facts;
  guint8 colors[HUNCH_MAX_COLORS];
  guint n_colors = 0;
  guint n_places = coaching->rules.n_pegs;

  for (guint color = 0; color < coaching->rules.n_colors; color++)
    if (facts->most[color] == 0)
      colors[n_colors++] = color;

  if (n_colors > 0)
    {
      g_autofree char *absent = hunch_colors_describe (colors, n_colors);

      /* Translators: %s is a list of colours, such as "red, blue". */
      add (text, _ ("Not in the code: %s."), absent);
    }

  n_colors = list_unplaced_colors (coaching, colors);
  if (n_colors > 0)
    {
      g_autofree char *present = hunch_colors_describe (colors, n_colors);

      /* Translators: %s is a list of colours, such as "red, red, blue". */
      add (text, _ ("Certainly in the code: %s."), present);
    }

  /* With one code left, naming every peg would give away the move a step early. */
  if (coaching->advice.n_remaining == 1)
    n_places = 1;

  for (guint peg = 0; peg < n_places; peg++)
    if (facts->placed.pegs[peg] != HUNCH_COLOR_NONE)
      /* Translators: %u is a place in the code, counted from 1, and %s a colour. */
      add (text, _ ("Peg %u is certain: %s."), peg + 1,
           hunch_color_get_name (facts->placed.pegs[peg]));
}

char *
hunch_mastermind_explain_why (const HunchCodeCoaching *coaching, const HunchCodeConflict *conflict)
{
  GString *text = g_string_new (NULL);

  add_conflict (text, conflict);
  add_facts (text, coaching);

  if (text->len == 0)
    add (text, _ ("No colour is certain yet, and none is ruled out."));

  return g_string_free (text, FALSE);
}

static void
add_best_guess (GString *text, const HunchCodeRules *rules, const HunchCodeOutlook *best)
{
  g_autofree char *guess = hunch_code_describe (rules, &best->guess);

  if (best->exact)
    /* Translators: %s is a list of colours, such as "red, red, blue, green". */
    add (text, _ ("Best guess: %s."), guess);
  else
    /* Translators: %s is a list of colours. There may be a better guess that was not found. */
    add (text, _ ("Best guess found: %s."), guess);
}

static void
add_merits (GString *text, const HunchCodeCoaching *coaching)
{
  guint most_left = coaching->most_left;

  if (most_left == 1 && coaching->can_win)
    add (text, _ ("It may be the code. If not, its pins will leave only one possibility."));
  else if (most_left == 1)
    add (text, _ ("It cannot be the code, but its pins will leave only one possibility."));
  else if (coaching->can_win)
    add (text,
         /* Translators: "it" is a guess; %u is 2 or more. */
         ngettext ("It may be the code, and whatever pins it earns, at most %u code will be left.",
                   "It may be the code, and whatever pins it earns, at most %u codes will be left.",
                   most_left),
         most_left);
  else
    add (text,
         /* Translators: "it" is a guess; %u is 2 or more. */
         ngettext ("It cannot be the code, but it is a good test: at most %u code will be left.",
                   "It cannot be the code, but it is a good test: at most %u codes will be left.",
                   most_left),
         most_left);
}

static void
add_prospects (GString *text, const HunchCodeOutlook *best)
{
  gboolean may_lose = best->win_chance >= 0 && best->win_chance < 1;

  if (may_lose && best->exact)
    /* Translators: %u%% is a percentage. */
    add (text, _ ("Your chance of winning in the tries left is %u%%."),
         to_percent (best->win_chance));
  else if (may_lose)
    /* Translators: %u%% is a percentage. */
    add (text, _ ("Your chance of winning in the tries left is roughly %u%%."),
         to_percent (best->win_chance));
  else if (best->exact)
    /* Translators: %.1f is a number such as 3.8. */
    add (text, _ ("The best play wins in %.1f guesses on average, counting this one."),
         best->expected);
  else
    /* Translators: %.1f is a number such as 3.8. */
    add (text, _ ("Good play wins in roughly %.1f guesses, counting this one."), best->expected);
}

char *
hunch_mastermind_explain_move (const HunchCodeCoaching *coaching)
{
  GString *text = g_string_new (NULL);

  add_best_guess (text, &coaching->rules, &coaching->advice.best);
  if (coaching->advice.n_remaining == 1)
    {
      add (text, _ ("No other code fits the pins, so this wins."));
      return g_string_free (text, FALSE);
    }

  if (coaching->tries_left > 1)
    add_merits (text, coaching);
  if (coaching->most_left > 1 || coaching->tries_left == 1)
    add_prospects (text, &coaching->advice.best);

  return g_string_free (text, FALSE);
}

static void
add_grade (GString *text, const HunchCodeReviewStep *step)
{
  if (step->grade == HUNCH_CODE_GRADE_BEST)
    add (text, _ ("No guess was better than yours."));
  else if (step->grade == HUNCH_CODE_GRADE_RISKY &&
           to_percent (step->best.win_chance) == to_percent (step->played.win_chance))
    add (text, _ ("Yours made it slightly more likely that the tries would run out."));
  else if (step->grade == HUNCH_CODE_GRADE_RISKY)
    /* Translators: each %u%% is a percentage. */
    add (text, _ ("Yours cut the chance of winning in time from %u%% to %u%%."),
         to_percent (step->best.win_chance), to_percent (step->played.win_chance));
  else if (step->cost < SMALLEST_COST_SHOWN)
    add (text, _ ("Yours was almost as good."));
  else if (step->grade == HUNCH_CODE_GRADE_GOOD)
    /* Translators: "yours" is the player's guess; %.2f is a number such as 0.04. */
    add (text, _ ("Yours was close: on average it takes only %.2f guesses longer to win."),
         step->cost);
  else
    /* Translators: "yours" is the player's guess; %.2f is a number such as 0.35. */
    add (text, _ ("On average, yours takes %.2f guesses longer to win."), step->cost);
}

static void
add_luck (GString *text, const HunchCodeReviewStep *step, gboolean won)
{
  guint usual = (guint) lround (step->mean_after);

  if (step->luck == HUNCH_CODE_LUCK_NONE)
    {
      if (!won)
        add (text, _ ("Its pins could tell you nothing new."));
    }
  else if (won)
    /* Translators: %u is the number of codes that were possible, 2 or more. */
    add (text, _ ("You found the code on a 1 in %u chance."), step->n_before);
  else if (step->luck == HUNCH_CODE_LUCK_GOOD && usual > step->n_after)
    add (text,
         ngettext ("The pins were lucky: on average this guess leaves %u code.",
                   "The pins were lucky: on average this guess leaves %u codes.", usual),
         usual);
  else if (step->luck == HUNCH_CODE_LUCK_BAD && usual < step->n_after)
    add (text,
         ngettext ("The pins were unlucky: on average this guess leaves %u code.",
                   "The pins were unlucky: on average this guess leaves %u codes.", usual),
         usual);
  else
    add (text, _ ("The pins were neither lucky nor unlucky."));
}

char *
hunch_mastermind_describe_review_step (const HunchCodeReview *review, guint index)
{
  const HunchCodeReviewStep *step;
  GString *text;

  g_return_val_if_fail (index < review->n_steps, NULL);

  step = &review->steps[index];
  text = g_string_new (NULL);

  /* Translators: both are numbers of secret codes. */
  add (text, _ ("Possible codes: %u before this guess, %u after."), step->n_before, step->n_after);
  if (step->grade != HUNCH_CODE_GRADE_BEST)
    add_best_guess (text, &review->rules, &step->best);
  add_grade (text, step);
  add_luck (text, step, step->turn.pins.black == review->rules.n_pegs);
  if (!step->exact)
    add (text, _ ("This rating is approximate."));

  return g_string_free (text, FALSE);
}

char *
hunch_mastermind_describe_review_headline (const HunchCodeReview *review)
{
  GString *text = g_string_new (NULL);
  guint guess = review->key_step + 1;

  switch (review->headline)
    {
    case HUNCH_CODE_HEADLINE_EMPTY:
      add (text, _ ("No guess was made."));
      break;

    case HUNCH_CODE_HEADLINE_PERFECT:
      add (text, _ ("Every guess was the best possible."));
      break;

    case HUNCH_CODE_HEADLINE_GOOD:
      add (text, _ ("Every guess was the best or close to it."));
      break;

    case HUNCH_CODE_HEADLINE_UNLUCKY:
      add (text, _ ("You played well and lost to bad luck."));
      break;

    case HUNCH_CODE_HEADLINE_COSTLY:
      /* Translators: %u is the number of a guess. */
      add (text, _ ("Guess %u was your weakest."), guess);
      break;

    case HUNCH_CODE_HEADLINE_AVOIDABLE:
      /* Translators: %u is the number of a guess. */
      add (text, _ ("Guess %u gave up a certain win."), guess);
      break;

    case HUNCH_CODE_HEADLINE_RISKY:
      /* Translators: %u is the number of a guess. */
      add (text, _ ("Guess %u hurt your chance of winning most."), guess);
      break;
    }

  if (!review->exact)
    add (text, _ ("This rating is approximate."));

  return g_string_free (text, FALSE);
}
