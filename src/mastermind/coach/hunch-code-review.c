#include "mastermind/coach/hunch-code-review.h"

#include <math.h>

#include "mastermind/coach/hunch-code-reasoner.h"
#include "mastermind/solver/hunch-code-planner.h"
#include "mastermind/solver/hunch-code-ranking.h"
#include "mastermind/solver/hunch-code-work.h"

/* Real differences are at least one guess, or one win, in a million secrets. */
#define ROUNDING 1e-9
/* An ordinary opening, such as four colours, costs less. */
#define MAX_GOOD_COST 0.2
/* For finding the weakest guess, a lost game weighs as much as this many guesses. */
#define COST_OF_LOSS 4
/* A guess that costs this much shows no skill. */
#define COST_OF_NO_SKILL 0.5

/* In guesses saved or lost. A coin toss is half a guess. */
#define NOTABLE_LUCK 0.4

static double
get_chance_lost (const HunchCodeReviewStep *step)
{
  if (step->best.win_chance < 0 || step->played.win_chance < 0)
    return 0;

  return step->best.win_chance - step->played.win_chance;
}

static double
get_regret (const HunchCodeReviewStep *step)
{
  return step->cost + COST_OF_LOSS * get_chance_lost (step);
}

static void
grade_guess (HunchCodeReviewStep *step)
{
  double chance_lost = get_chance_lost (step);

  step->exact = step->best.exact && step->played.exact;
  step->cost = MAX (step->played.expected - step->best.expected, 0);

  if (chance_lost > ROUNDING)
    step->grade = HUNCH_CODE_GRADE_RISKY;
  /* A player can beat an approximate best. */
  else if (step->cost < ROUNDING || chance_lost < -ROUNDING)
    {
      step->grade = HUNCH_CODE_GRADE_BEST;
      step->best = step->played;
      step->cost = 0;
    }
  else
    step->grade = step->cost < MAX_GOOD_COST ? HUNCH_CODE_GRADE_GOOD : HUNCH_CODE_GRADE_COSTLY;

  step->skill =
      step->grade == HUNCH_CODE_GRADE_BEST ? 1 : MAX (1 - get_regret (step) / COST_OF_NO_SKILL, 0);
}

static void
find_what_was_missed (const HunchCodeRules *rules,
                      const HunchTurn *turns,
                      guint n_turns,
                      HunchCodeReviewStep *step)
{
  g_autoptr (HunchCodeReasoner) reasoner = hunch_code_reasoner_new (rules, turns, n_turns, NULL);
  const HunchCode *guess = &step->turn.guess;

  step->ignored = hunch_code_find_conflict (rules, turns, n_turns, guess);
  step->best_is_only_a_test =
      hunch_code_find_conflict (rules, turns, n_turns, &step->best.guess).row >= 0;
  while (step->ignored.row >= 0 && !step->has_missed &&
         hunch_code_reasoner_next (reasoner, &step->missed))
    step->has_missed = !hunch_code_facts_allow (&step->missed.facts, rules, guess);

  /* Of the rows that the guess ignored, the one to name is one that this deduction uses. */
  for (guint32 rows = step->has_missed ? step->missed.rows : 0; rows != 0; rows &= rows - 1)
    {
      HunchCodeConflict conflict =
          hunch_code_find_conflict (rules, &turns[__builtin_ctz (rows)], 1, guess);

      if (conflict.row >= 0)
        {
          step->ignored = conflict;
          step->ignored.row = __builtin_ctz (rows);
          return;
        }
    }
}

static void
measure_luck (const HunchCodePosition *position, HunchCodeReviewStep *step)
{
  guint win = hunch_reply_for_win (&position->rules);
  guint actual = hunch_reply_from_pins (step->turn.pins);
  guint sizes[HUNCH_MAX_REPLIES];

  hunch_code_position_tally (position, &step->turn.guess, sizes);
  step->n_before = position->secrets->len;
  step->n_after = sizes[actual];
  if (actual != win)
    step->guesses_saved =
        -hunch_code_estimate_total (&position->rules, step->n_after) / step->n_after;

  for (guint reply = 0; reply < win; reply++)
    step->guesses_saved +=
        hunch_code_estimate_total (&position->rules, sizes[reply]) / step->n_before;

  if (fabs (step->guesses_saved) >= NOTABLE_LUCK)
    step->luck = step->guesses_saved > 0 ? HUNCH_CODE_LUCK_GOOD : HUNCH_CODE_LUCK_BAD;
}

/* Returns FALSE if no guess lowered the chance of winning. */
static gboolean
blame_loss (HunchCodeReview *self)
{
  double most_lost = ROUNDING;

  for (guint i = self->n_steps; i-- > 0;)
    if (self->steps[i].grade == HUNCH_CODE_GRADE_RISKY &&
        self->steps[i].best.win_chance > 1 - ROUNDING)
      {
        self->headline = HUNCH_CODE_HEADLINE_AVOIDABLE;
        self->key_step = i;
        return TRUE;
      }

  for (guint i = 0; i < self->n_steps; i++)
    if (get_chance_lost (&self->steps[i]) > most_lost)
      {
        most_lost = get_chance_lost (&self->steps[i]);
        self->headline = HUNCH_CODE_HEADLINE_RISKY;
        self->key_step = i;
      }

  return most_lost > ROUNDING;
}

static void
choose_headline (HunchCodeReview *self, gboolean ran_out)
{
  gboolean perfect = TRUE;
  double worst = 0;

  if (ran_out && blame_loss (self))
    return;

  for (guint i = 0; i < self->n_steps; i++)
    {
      perfect &= self->steps[i].grade == HUNCH_CODE_GRADE_BEST;
      if (self->steps[i].is_mistake && get_regret (&self->steps[i]) > worst)
        {
          worst = get_regret (&self->steps[i]);
          self->key_step = i;
        }
    }

  if (worst > 0)
    self->headline = HUNCH_CODE_HEADLINE_COSTLY;
  else if (ran_out)
    self->headline = HUNCH_CODE_HEADLINE_UNLUCKY;
  else
    self->headline = perfect ? HUNCH_CODE_HEADLINE_PERFECT : HUNCH_CODE_HEADLINE_GOOD;
}

static gboolean
review_step (HunchCodeReview *self,
             const HunchTurn *turns,
             guint row,
             guint tries_left,
             HunchCodeReviewStep *step,
             const HunchCodeMonitor *monitor,
             GError **error)
{
  g_autoptr (HunchCodePosition) position =
      hunch_code_position_new (&self->rules, turns, row, error);

  step->turn = turns[row];
  step->row = row;
  if (position == NULL || !hunch_code_plan (position, tries_left, HUNCH_CODE_PLAN_ADVICE, monitor,
                                            &step->best, &step->turn.guess, &step->played, error))
    return FALSE;

  grade_guess (step);
  measure_luck (position, step);
  step->ignored.row = -1;
  step->is_mistake =
      step->grade >= HUNCH_CODE_GRADE_COSTLY && step->turn.pins.black < self->rules.n_pegs;
  if (step->is_mistake)
    find_what_was_missed (&self->rules, turns, row, step);

  self->exact &= step->exact;
  return TRUE;
}

HunchCodeReview *
hunch_code_review_new (const HunchTurnHistory *history,
                       const HunchCodeMonitor *monitor,
                       GError **error)
{
  guint n_steps = history->n_turns - history->n_given;
  g_autoptr (HunchCodeReview) self =
      g_malloc0 (sizeof (HunchCodeReview) + n_steps * sizeof (HunchCodeReviewStep));

  self->rules = history->settings.rules;
  self->n_steps = n_steps;
  self->exact = TRUE;

  for (guint i = 0; i < n_steps; i++)
    {
      guint row = history->n_given + i;
      HunchCodeStage stage;

      hunch_code_stage_init (&stage, monitor, (double) i / n_steps, (i + 1.0) / n_steps);
      if (!review_step (self, history->turns, row, history->settings.n_tries - row, &self->steps[i],
                        &stage.monitor, error))
        return NULL;
    }

  if (n_steps > 0)
    {
      self->won = self->steps[n_steps - 1].turn.pins.black == self->rules.n_pegs;
      choose_headline (self, !self->won && history->n_turns == history->settings.n_tries);
    }

  return g_steal_pointer (&self);
}

void
hunch_code_review_free (HunchCodeReview *review)
{
  g_free (review);
}
