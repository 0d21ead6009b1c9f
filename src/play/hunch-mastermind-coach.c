#include "play/hunch-mastermind-coach.h"

#include "mastermind/rules/hunch-mastermind-game.h"

#define LAST_STEP 3

struct _HunchMastermindCoach
{
  HunchCoach parent_instance;

  /* Kept until the next turn, so that each step after the first comes at once. */
  HunchCodeCoaching *coaching;
  HunchCode advised_row;
  HunchCodeConflict conflict;
};

G_DEFINE_FINAL_TYPE (HunchMastermindCoach, hunch_mastermind_coach, HUNCH_TYPE_COACH)

static HunchMastermindGame *
game_of (gpointer self)
{
  return HUNCH_MASTERMIND_GAME (hunch_coach_get_game (self));
}

static gpointer
work_out_coaching (HunchJob *job, gconstpointer input, GError **error)
{
  const HunchTurnHistory *history = input;
  HunchCodeMonitor monitor = { hunch_job_get_cancellable (job), hunch_job_report_progress, job };
  HunchCodeCoaching coaching;

  if (!hunch_code_coach (&history->settings.rules, history->turns, history->n_turns,
                         history->settings.n_tries - history->n_turns, &monitor, &coaching, error))
    return NULL;

  return g_memdup2 (&coaching, sizeof coaching);
}

static void
explain (gpointer owner, gpointer coaching)
{
  HunchMastermindCoach *self = owner;
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (game_of (self));
  guint step = MIN (hunch_coach_get_step (owner) + 1, LAST_STEP);

  self->coaching = coaching;
  self->advised_row = hunch_mastermind_game_get_draft (game_of (self))->row;
  self->conflict = hunch_code_find_conflict (&history->settings.rules, history->turns,
                                             history->n_turns, &self->advised_row);
  hunch_coach_show_step (owner, step, step < LAST_STEP);
}

static void
fill_in_best_guess (gpointer owner, gpointer coaching)
{
  HunchMastermindCoach *self = owner;

  self->coaching = coaching;
  hunch_mastermind_game_fill (game_of (self), &self->coaching->advice.best.guess);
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
  HunchMastermindCoach *self = HUNCH_MASTERMIND_COACH (coach);
  HunchJobType type = { work_out_coaching, help == HUNCH_HELP_HINT ? fill_in_best_guess : explain,
                        g_free, g_free };

  if (self->coaching != NULL)
    type.done (self, self->coaching);
  else
    hunch_coach_run_job (coach, &type, hunch_mastermind_game_dup_history (game_of (self)));
}

static void
hunch_mastermind_coach_forget (HunchCoach *coach)
{
  HUNCH_MASTERMIND_COACH (coach)->conflict = (HunchCodeConflict){ .row = -1 };
}

static void
on_played (HunchMastermindCoach *self, const HunchPegMove *move)
{
  HunchCoach *coach = HUNCH_COACH (self);
  guint step = hunch_coach_get_step (coach);

  if (move->kind == HUNCH_PEG_MOVE_TURN)
    {
      hunch_coach_start_over (coach);
      g_clear_pointer (&self->coaching, g_free);
    }
  /* What was said of the half-built guess may no longer be true. The best move still is. */
  else if (step > 0 && step < LAST_STEP &&
           !hunch_code_equal (&self->coaching->rules, &self->advised_row,
                              &hunch_mastermind_game_get_draft (game_of (self))->row))
    hunch_coach_start_over (coach);
}

const HunchCodeCoaching *
hunch_mastermind_coach_get_coaching (HunchMastermindCoach *self)
{
  return self->coaching;
}

const HunchCodeConflict *
hunch_mastermind_coach_get_conflict (HunchMastermindCoach *self)
{
  return &self->conflict;
}

static void
hunch_mastermind_coach_constructed (GObject *object)
{
  G_OBJECT_CLASS (hunch_mastermind_coach_parent_class)->constructed (object);

  hunch_mastermind_coach_forget (HUNCH_COACH (object));
  g_signal_connect_object (game_of (object), "played", G_CALLBACK (on_played), object,
                           G_CONNECT_SWAPPED);
}

static void
hunch_mastermind_coach_finalize (GObject *object)
{
  HunchMastermindCoach *self = HUNCH_MASTERMIND_COACH (object);

  g_free (self->coaching);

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
}
