#include "ui/mastermind/hunch-mastermind-coach-text.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/mastermind/hunch-code-step-text.h"
#include "ui/mastermind/hunch-color-names.h"

/* Colours only ever follow a colon, so that no language has to decline them. */

static void add (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
add (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');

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

  if (n_pins == 0)
    /* Translators: "them" are the colours of an earlier guess; the row is the one being filled. */
    add (text, _ ("But your row has at least one of them."));
  else if (conflict->kind == HUNCH_CODE_CONFLICT_MORE_PINS)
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

  if ((conflict->kind == HUNCH_CODE_CONFLICT_MORE_BLACK && conflict->pins.black > 0) ||
      (conflict->kind == HUNCH_CODE_CONFLICT_MORE_PINS &&
       conflict->pins.black + conflict->pins.white > 0))
    /* Translators: follows a count of the player's pegs, such as "You have kept 2 of them…". */
    add (text, _ ("That is too many."));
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
add_merits (GString *text, const HunchCodeRemark *remark)
{
  const HunchCodeReplies *replies = &remark->replies;
  gboolean can_win = replies->pins[replies->length - 1].black == remark->rules.n_pegs;
  guint most_left = replies->most_left;

  if (remark->n_codes == 1)
    add (text, _ ("No other code fits the pins, so this wins."));
  else if (most_left == 1 && can_win)
    add (text, _ ("It may be the code. If not, its pins will leave only one possibility."));
  else if (most_left == 1)
    add (text, _ ("It cannot be the code, but its pins will leave only one possibility."));
  else if (can_win)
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
  if (best->win_chance < 0 || best->win_chance >= 1)
    return;

  /* Translators: %u%% is a percentage. */
  add (text,
       best->exact ? _ ("Your chance of winning in the tries left is %u%%.")
                   : _ ("Your chance of winning in the tries left is roughly %u%%."),
       to_percent (best->win_chance));
}

static void
take (GString *text, char *sentence)
{
  add (text, "%s", sentence);
  g_free (sentence);
}

const char *
hunch_code_remark_get_title (const HunchCodeRemark *remark)
{
  if (remark->has_technique)
    return hunch_code_technique_get_title (remark->technique);
  if (remark->kind == HUNCH_CODE_REMARK_GOOD_GUESS && remark->n_codes > 1)
    return _ ("A Good Guess");

  return NULL;
}

const char *
hunch_code_remark_get_next_label (const HunchCodeRemark *remark)
{
  switch (remark->kind)
    {
    case HUNCH_CODE_REMARK_LOOK:
    case HUNCH_CODE_REMARK_LOOK_AT_PEGS:
    case HUNCH_CODE_REMARK_LOOK_AT_MARK:
      /* Translators: a button that asks the coach for its reasons. */
      return _ ("Why?");

    case HUNCH_CODE_REMARK_WRONG_MARK:
    case HUNCH_CODE_REMARK_EARLY_MARK:
      /* Translators: a button that removes a mark from the notes. */
      return _ ("Rub Out");

    case HUNCH_CODE_REMARK_CODES_LEFT:
      return _ ("Show the Move");

    default:
      return _ ("Next");
    }
}

char *
hunch_code_remark_describe (const HunchCodeRemark *remark)
{
  GString *text = g_string_new (NULL);

  switch (remark->kind)
    {
    case HUNCH_CODE_REMARK_LOOK:
      take (text, hunch_code_rows_describe (remark->lit_rows));
      break;

    case HUNCH_CODE_REMARK_REASON:
      take (text, hunch_code_reason_describe (remark->step_kind, remark->lit_rows));
      break;

    case HUNCH_CODE_REMARK_SUPPOSE:
      take (text, hunch_code_claim_describe (remark->claim));
      break;

    case HUNCH_CODE_REMARK_BREAK:
      take (text, hunch_code_break_describe (remark->ending, remark->broken_row));
      break;

    case HUNCH_CODE_REMARK_OPPOSITE:
      add (text, _ ("That cannot be, so the opposite is true."));
      break;

    case HUNCH_CODE_REMARK_LOOK_AT_PEGS:
      if (remark->broken_row < 0)
        add (text, _ ("Your pegs cannot be the code."));
      else
        /* Translators: %d is the number of an earlier guess. */
        add (text, _ ("Your pegs cannot be the code. Compare them with guess %d."),
             remark->broken_row + 1);
      break;

    case HUNCH_CODE_REMARK_CONFLICT:
      add_conflict (text, &remark->conflict);
      break;

    case HUNCH_CODE_REMARK_LOOK_AT_MARK:
      add (text, _ ("Check this mark in your notes."));
      break;

    case HUNCH_CODE_REMARK_WRONG_MARK:
      add (text, _ ("The pins show that this mark is wrong."));
      if (remark->lit_rows != 0)
        take (text, hunch_code_rows_describe (remark->lit_rows));
      break;

    case HUNCH_CODE_REMARK_EARLY_MARK:
      add (text, _ ("This code fits all the pins, so your mark is not certain."));
      break;

    case HUNCH_CODE_REMARK_CODES_LEFT:
      if (remark->n_codes == 1)
        add (text, _ ("Only one code fits all the pins, so you can work it out."));
      else
        /* Translators: %u is a number of secret codes, 2 or more. */
        add (text, ngettext ("%u code is possible.", "%u codes are possible.", remark->n_codes),
             remark->n_codes);
      if (remark->n_codes > 1)
        add (text, _ ("Nothing more is certain, so it is time for a guess."));
      break;

    case HUNCH_CODE_REMARK_GOOD_GUESS:
      if (!remark->is_last_try || remark->n_codes == 1)
        add_merits (text, remark);
      add_prospects (text, &remark->outlook);
      break;
    }

  return g_string_free (text, FALSE);
}

char *
hunch_code_remark_describe_refutation (const HunchCodeRemark *remark)
{
  GString *text = g_string_new (NULL);
  HunchCodeRemark part = *remark;

  for (part.kind = HUNCH_CODE_REMARK_SUPPOSE; part.kind <= HUNCH_CODE_REMARK_OPPOSITE; part.kind++)
    take (text, hunch_code_remark_describe (&part));

  return g_string_free (text, FALSE);
}

char *
hunch_code_remark_speak (const HunchCodeRemark *remark, const HunchCodeNotes *notes)
{
  const HunchCodeRules *rules = &remark->rules;
  GString *text = g_string_new (NULL);

  if (remark->kind == HUNCH_CODE_REMARK_GOOD_GUESS)
    add_best_guess (text, rules, &remark->outlook);

  take (text, hunch_code_remark_describe (remark));
  if (remark->kind == HUNCH_CODE_REMARK_REASON || remark->kind == HUNCH_CODE_REMARK_OPPOSITE)
    take (text, hunch_code_facts_describe (&remark->facts, rules));
  else if (remark->kind == HUNCH_CODE_REMARK_LOOK && remark->lit_rows == 0)
    take (text, hunch_code_facts_describe (&remark->grounds, rules));
  else if (remark->kind == HUNCH_CODE_REMARK_LOOK_AT_MARK)
    take (text, hunch_code_note_describe (rules, notes, remark->claim.peg, remark->claim.color));
  else if (remark->kind == HUNCH_CODE_REMARK_EARLY_MARK)
    take (text, hunch_code_describe (rules, &remark->code));

  return g_string_free (text, FALSE);
}

static void
add_cost (GString *text, const HunchCodeReviewStep *step)
{
  if (step->grade == HUNCH_CODE_GRADE_COSTLY)
    /* Translators: "yours" is the player's guess; %.2f is a number such as 0.35. */
    add (text, _ ("On average, yours takes %.2f guesses longer to win than the best."), step->cost);
  else if (to_percent (step->best.win_chance) == to_percent (step->played.win_chance))
    add (text, _ ("Yours made it slightly more likely that the tries would run out."));
  else
    /* Translators: each %u%% is a percentage. */
    add (text, _ ("Yours cut the chance of winning in time from %u%% to %u%%."),
         to_percent (step->best.win_chance), to_percent (step->played.win_chance));
}

static void
add_verdict (GString *text, const HunchCodeReviewStep *step)
{
  if (step->ignored.row >= 0)
    /* Translators: "it" is the player's guess; %d is the number of an earlier one. */
    add (text, _ ("It ignored the pins of guess %d."), step->ignored.row + 1);
  if (step->ignored.row >= 0 && step->best_is_only_a_test)
    /* Translators: follows "It ignored the pins of guess 1." A test is a guess made to learn. */
    add (text, _ ("The best guess cannot be the code either, but it is a sharper test."));

  if (step->is_mistake)
    add_cost (text, step);
  else if (step->grade == HUNCH_CODE_GRADE_BEST)
    add (text, _ ("No guess was better than yours."));
  else
    add (text, _ ("Yours was almost as good as the best."));
}

char *
hunch_mastermind_describe_review_step (const HunchCodeReview *review, guint index)
{
  const HunchCodeReviewStep *step;
  GString *text;

  g_return_val_if_fail (index < review->n_steps, NULL);

  step = &review->steps[index];
  text = g_string_new (NULL);

  if (step->turn.pins.black == review->rules.n_pegs && step->n_before == 1)
    add (text, _ ("You worked out the only code that was left."));
  else if (step->turn.pins.black == review->rules.n_pegs)
    /* Translators: %u is the number of codes that were possible, 2 or more. */
    add (text, _ ("You found the code on a 1 in %u chance."), step->n_before);
  else
    {
      if (step->n_before > 1)
        /* Translators: both are numbers of secret codes. */
        add (text, _ ("Possible codes: %u before this guess, %u after."), step->n_before,
             step->n_after);
      add_verdict (text, step);
      if (step->luck != HUNCH_CODE_LUCK_ORDINARY && !step->is_mistake)
        add (text, "%s",
             step->luck == HUNCH_CODE_LUCK_GOOD ? _ ("The pins were lucky.")
                                                : _ ("The pins were unlucky."));
    }

  return g_string_free (text, FALSE);
}

char *
hunch_mastermind_speak_better_guess (const HunchCodeReview *review, guint index)
{
  GString *text = g_string_new (NULL);

  add_best_guess (text, &review->rules, &review->steps[index].best);
  return g_string_free (text, FALSE);
}

char *
hunch_mastermind_describe_review_headline (const HunchCodeReview *review)
{
  GString *text = g_string_new (NULL);
  guint guess = review->n_steps > 0 ? review->steps[review->key_step].row + 1 : 0;

  switch (review->headline)
    {
    case HUNCH_CODE_HEADLINE_EMPTY:
      add (text, _ ("No guess was made."));
      break;

    case HUNCH_CODE_HEADLINE_PERFECT:
      add (text, _ ("Every guess was the best possible."));
      break;

    case HUNCH_CODE_HEADLINE_GOOD:
      add (text, _ ("You made no mistake."));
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
