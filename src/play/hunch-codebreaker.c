#include "play/hunch-codebreaker.h"

#include "core/hunch-job.h"
#include "mastermind/solver/hunch-code-solver.h"

struct _HunchCodebreaker
{
  GObject parent_instance;

  HunchMastermindGame *game;
  HunchJob *job;
};

G_DEFINE_FINAL_TYPE (HunchCodebreaker, hunch_codebreaker, G_TYPE_OBJECT)

/* The pins fit some code, so this fails only when it is cancelled. */
static gpointer
think (HunchJob *job, gconstpointer input, GError **error)
{
  const HunchTurnHistory *history = input;
  HunchCodeMonitor monitor = { .cancellable = hunch_job_get_cancellable (job) };
  HunchCodeAdvice advice;

  if (!hunch_code_advise (&history->settings.rules, history->turns, history->n_turns,
                          history->settings.n_tries - history->n_turns, &monitor, &advice, error))
    return NULL;

  return g_memdup2 (&advice.best.guess, sizeof (HunchCode));
}

static void
ask (gpointer self, gpointer result)
{
  g_autofree HunchCode *guess = result;

  hunch_mastermind_game_ask (HUNCH_CODEBREAKER (self)->game, guess);
}

static void
follow_game (HunchCodebreaker *self)
{
  static const HunchJobType thinking = { think, ask, g_free, g_free };

  g_clear_pointer (&self->job, hunch_job_abandon);
  if (hunch_mastermind_game_get_phase (self->game) == HUNCH_PHASE_THINKING)
    self->job =
        hunch_job_start (&thinking, hunch_mastermind_game_dup_history (self->game), NULL, self);
}

static void
hunch_codebreaker_dispose (GObject *object)
{
  HunchCodebreaker *self = HUNCH_CODEBREAKER (object);

  g_clear_pointer (&self->job, hunch_job_abandon);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (hunch_codebreaker_parent_class)->dispose (object);
}

static void
hunch_codebreaker_class_init (HunchCodebreakerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_codebreaker_dispose;
}

static void
hunch_codebreaker_init (HunchCodebreaker *self)
{
}

HunchCodebreaker *
hunch_codebreaker_new (HunchMastermindGame *game)
{
  HunchCodebreaker *self = g_object_new (HUNCH_TYPE_CODEBREAKER, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "notify::phase", G_CALLBACK (follow_game), self,
                           G_CONNECT_SWAPPED);
  follow_game (self);
  return self;
}
