#include "play/hunch-mastermind-coach.h"

#define N_CONFLICT_REMARKS 2

struct _HunchMastermindCoach
{
  HunchCoach parent_instance;

  /* NULL while there is none for these turns. It is stale once the notes have changed. */
  HunchCodeCoaching *coaching;
  gboolean is_stale;
  guint index;

  /* A conflict in the player's pegs comes before the coaching, until both its remarks are made. */
  HunchCodeRemark conflict_remarks[N_CONFLICT_REMARKS];
  guint n_conflict_remarks_left;
  HunchCodeConflict conflict;
  /* A good guess often cannot be the code, and that is then no fault. */
  HunchCode suggestion;
};

typedef struct
{
  HunchTurnHistory history;
  HunchCodeNotes notes;
} Question;

G_DEFINE_FINAL_TYPE (HunchMastermindCoach, hunch_mastermind_coach, HUNCH_TYPE_COACH)

static HunchMastermindGame *
game_of (gpointer self)
{
  return HUNCH_MASTERMIND_GAME (hunch_coach_get_game (self));
}

const HunchCodeRemark *
hunch_mastermind_coach_get_remark (HunchMastermindCoach *self)
{
  if (self->coaching == NULL)
    return NULL;
  if (self->n_conflict_remarks_left > 0)
    return &self->conflict_remarks[N_CONFLICT_REMARKS - self->n_conflict_remarks_left];

  return &self->coaching->remarks[self->index];
}

static void
show_remark (HunchMastermindCoach *self)
{
  const HunchCodeRemark *remark = hunch_mastermind_coach_get_remark (self);
  guint index = self->n_conflict_remarks_left > 0
                    ? N_CONFLICT_REMARKS - self->n_conflict_remarks_left
                    : self->index;

  if (remark->kind == HUNCH_CODE_REMARK_GOOD_GUESS)
    self->suggestion = remark->outlook.guess;

  hunch_coach_show_step (HUNCH_COACH (self), index + 1,
                         remark->kind != HUNCH_CODE_REMARK_GOOD_GUESS);
}

static gboolean
follows_suggestion (HunchMastermindCoach *self, const HunchCodeRules *rules, const HunchCode *row)
{
  for (guint peg = 0; peg < rules->n_pegs; peg++)
    if (row->pegs[peg] != HUNCH_COLOR_NONE && row->pegs[peg] != self->suggestion.pegs[peg])
      return FALSE;

  return TRUE;
}

/* Returns whether that changes what the coach is saying. */
static gboolean
check_pegs (HunchMastermindCoach *self)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game_of (self))->rules;
  const HunchCode *row = &hunch_mastermind_game_get_draft (game_of (self))->row;
  gboolean was_saying = self->n_conflict_remarks_left > 0;
  HunchCodeConflict before = self->conflict;
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game_of (self), &n_turns);

  self->conflict = follows_suggestion (self, rules, row)
                       ? (HunchCodeConflict){ HUNCH_CODE_CONFLICT_NONE, -1 }
                       : hunch_code_find_conflict (rules, turns, n_turns, row);
  self->conflict_remarks[0] =
      hunch_code_remark_for_conflict (HUNCH_CODE_REMARK_LOOK_AT_PEGS, rules, &self->conflict);
  self->conflict_remarks[1] =
      hunch_code_remark_for_conflict (HUNCH_CODE_REMARK_CONFLICT, rules, &self->conflict);

  if (self->conflict.kind == HUNCH_CODE_CONFLICT_NONE)
    {
      self->n_conflict_remarks_left = 0;
      return was_saying;
    }

  if (before.kind != HUNCH_CODE_CONFLICT_NONE && before.row == self->conflict.row)
    return FALSE;

  self->n_conflict_remarks_left = N_CONFLICT_REMARKS;
  return TRUE;
}

static gpointer
work_out_coaching (HunchJob *job, gconstpointer input, GError **error)
{
  const Question *question = input;
  HunchCodeMonitor monitor = { hunch_job_get_cancellable (job), hunch_job_report_progress, job };
  g_autofree HunchCodeCoaching *coaching = g_new0 (HunchCodeCoaching, 1);

  if (!hunch_code_coach (&question->history, &question->notes, &monitor, coaching, error))
    return NULL;

  return g_steal_pointer (&coaching);
}

/* Whether @after is the same explanation, as when the player has marked something else or has
 * marked only part of its conclusion. */
static gboolean
says_the_same (const HunchCodeCoaching *before, const HunchCodeCoaching *after)
{
  const HunchCodeRemark *a = &before->remarks[before->n_remarks - 1];
  const HunchCodeRemark *b = &after->remarks[after->n_remarks - 1];
  HunchCodeFacts both = a->facts;

  hunch_code_facts_add (&both, &b->facts);
  return before->n_remarks == after->n_remarks && a->kind == b->kind &&
         a->step_kind == b->step_kind && a->lit_rows == b->lit_rows &&
         a->claim.peg == b->claim.peg && a->claim.color == b->claim.color &&
         hunch_code_facts_equal (&both, &a->facts);
}

static void
take_coaching (gpointer owner, gpointer coaching)
{
  HunchMastermindCoach *self = owner;
  g_autofree HunchCodeCoaching *old = self->coaching;
  gboolean goes_on = old != NULL && says_the_same (old, coaching);

  self->coaching = coaching;
  self->is_stale = FALSE;
  if (!goes_on)
    self->index = 0;

  if (check_pegs (self) || !goes_on)
    show_remark (self);
  else
    hunch_coach_emit_changed (owner);
}

static void
ask (HunchMastermindCoach *self, const HunchJobType *type)
{
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (game_of (self));
  Question question = { *history, hunch_mastermind_game_get_draft (game_of (self))->notes };

  hunch_coach_run_job (HUNCH_COACH (self), type, g_memdup2 (&question, sizeof question));
}

static void
refresh (HunchMastermindCoach *self)
{
  static const HunchJobType type = { work_out_coaching, take_coaching, g_free, g_free };

  self->is_stale = TRUE;
  ask (self, &type);
}

static void
explain (HunchMastermindCoach *self)
{
  const HunchCodeRemark *remark = hunch_mastermind_coach_get_remark (self);

  if (remark == NULL || self->is_stale)
    {
      refresh (self);
      return;
    }

  if (self->n_conflict_remarks_left > 0)
    self->n_conflict_remarks_left--;
  else if (self->index + 1 < self->coaching->n_remarks)
    self->index++;
  else if (remark->kind != HUNCH_CODE_REMARK_GOOD_GUESS)
    {
      hunch_mastermind_game_set_notes (game_of (self), &self->coaching->notes);
      refresh (self);
      return;
    }

  show_remark (self);
}

static gpointer
work_out_hint (HunchJob *job, gconstpointer input, GError **error)
{
  const HunchTurnHistory *history = &((const Question *) input)->history;
  HunchCodeMonitor monitor = { hunch_job_get_cancellable (job), hunch_job_report_progress, job };
  HunchCodeAdvice advice;

  if (!hunch_code_advise (&history->settings.rules, history->turns, history->n_turns,
                          history->settings.n_tries - history->n_turns, &monitor, &advice, error))
    return NULL;

  return g_memdup2 (&advice.best.guess, sizeof advice.best.guess);
}

static void
fill_in_hint (gpointer owner, gpointer result)
{
  HunchMastermindCoach *self = owner;
  g_autofree HunchCode *guess = result;

  self->suggestion = *guess;
  hunch_mastermind_game_fill (game_of (self), guess);

  /* The hint may have taken the place of a job for the open coach. */
  if (self->is_stale && hunch_coach_get_open (owner))
    refresh (self);
}

static gboolean
hunch_mastermind_coach_offers (HunchCoach *coach, HunchHelp help)
{
  return help != HUNCH_HELP_ODDS &&
         hunch_mastermind_game_get_phase (game_of (coach)) == HUNCH_PHASE_GUESSING;
}

static void
hunch_mastermind_coach_give (HunchCoach *coach, HunchHelp help)
{
  static const HunchJobType hint = { work_out_hint, fill_in_hint, g_free, g_free };

  if (help == HUNCH_HELP_HINT)
    ask (HUNCH_MASTERMIND_COACH (coach), &hint);
  else
    explain (HUNCH_MASTERMIND_COACH (coach));
}

static void
hunch_mastermind_coach_forget (HunchCoach *coach)
{
  HunchMastermindCoach *self = HUNCH_MASTERMIND_COACH (coach);

  g_clear_pointer (&self->coaching, g_free);
  self->conflict.kind = HUNCH_CODE_CONFLICT_NONE;
  self->n_conflict_remarks_left = 0;
}

static void
on_played (HunchMastermindCoach *self, const HunchPegMove *move)
{
  HunchCoach *coach = HUNCH_COACH (self);

  if (move->kind == HUNCH_PEG_MOVE_TURN)
    {
      self->suggestion = hunch_code_empty ();
      hunch_coach_start_over (coach);
    }

  if (!hunch_coach_get_open (coach) || !hunch_coach_offers (coach, HUNCH_HELP_EXPLAIN))
    return;

  if (move->kind == HUNCH_PEG_MOVE_TURN || move->kind == HUNCH_PEG_MOVE_NOTE ||
      move->kind == HUNCH_PEG_MOVE_TOGGLE_CROSS)
    refresh (self);
  else if (self->coaching != NULL && check_pegs (self))
    show_remark (self);
  else
    hunch_coach_emit_changed (coach);
}

static void
hunch_mastermind_coach_constructed (GObject *object)
{
  G_OBJECT_CLASS (hunch_mastermind_coach_parent_class)->constructed (object);

  g_signal_connect_object (game_of (object), "played", G_CALLBACK (on_played), object,
                           G_CONNECT_SWAPPED);
}

static void
hunch_mastermind_coach_finalize (GObject *object)
{
  g_free (HUNCH_MASTERMIND_COACH (object)->coaching);

  G_OBJECT_CLASS (hunch_mastermind_coach_parent_class)->finalize (object);
}

static void
hunch_mastermind_coach_class_init (HunchMastermindCoachClass *klass)
{
  HunchCoachClass *coach_class = HUNCH_COACH_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = hunch_mastermind_coach_constructed;
  G_OBJECT_CLASS (klass)->finalize = hunch_mastermind_coach_finalize;
  coach_class->offers = hunch_mastermind_coach_offers;
  coach_class->give = hunch_mastermind_coach_give;
  coach_class->forget = hunch_mastermind_coach_forget;
}

static void
hunch_mastermind_coach_init (HunchMastermindCoach *self)
{
  self->suggestion = hunch_code_empty ();
}
