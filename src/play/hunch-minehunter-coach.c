#include "play/hunch-minehunter-coach.h"

struct _HunchMinehunterCoach
{
  HunchCoach parent_instance;

  HunchMineAdvice *advice;
  gboolean shows_odds;
  HunchOdds *odds;
  HunchJob *odds_job;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterCoach, hunch_minehunter_coach, HUNCH_TYPE_COACH)

static HunchMinehunterGame *
game_of (gpointer self)
{
  return HUNCH_MINEHUNTER_GAME (hunch_coach_get_game (self));
}

static gpointer
advise (HunchJob *job, gconstpointer question, GError **error)
{
  return hunch_mine_advise (question, hunch_job_get_cancellable (job), error);
}

static void
show_next_step (gpointer owner, gpointer advice)
{
  guint n_steps = hunch_mine_advice_count_steps (advice);
  guint step = MIN (hunch_coach_get_step (owner) + 1, n_steps);

  HUNCH_MINEHUNTER_COACH (owner)->advice = advice;
  hunch_coach_show_step (owner, step, step < n_steps);
}

static void
explain (HunchMinehunterCoach *self)
{
  static const HunchJobType type = { advise, show_next_step,
                                     (GDestroyNotify) hunch_mine_question_free,
                                     (GDestroyNotify) hunch_mine_advice_free };

  if (self->advice != NULL)
    show_next_step (self, self->advice);
  else
    hunch_coach_run_job (HUNCH_COACH (self), &type, hunch_mine_question_new (game_of (self)));
}

static gpointer
count_odds (HunchJob *job, gconstpointer position, GError **error)
{
  return hunch_odds_new (position, hunch_job_get_cancellable (job), error);
}

static void
show_odds (gpointer owner, gpointer odds)
{
  HunchMinehunterCoach *self = owner;

  g_clear_pointer (&self->odds, hunch_odds_free);
  self->odds = odds;
  hunch_coach_emit_changed (owner);
}

/* The old odds stay until the new ones are in, or the overlay would flicker on every move. */
static void
update_odds (HunchMinehunterCoach *self)
{
  static const HunchJobType type = { count_odds, show_odds, (GDestroyNotify) hunch_position_free,
                                     (GDestroyNotify) hunch_odds_free };

  self->shows_odds = TRUE;
  g_clear_pointer (&self->odds_job, hunch_job_abandon);
  self->odds_job =
      hunch_job_start (&type, hunch_minehunter_game_dup_position (game_of (self)), NULL, self);
  hunch_coach_emit_changed (HUNCH_COACH (self));
}

void
hunch_minehunter_coach_hide_odds (HunchMinehunterCoach *self)
{
  if (!self->shows_odds)
    return;

  self->shows_odds = FALSE;
  g_clear_pointer (&self->odds_job, hunch_job_abandon);
  show_odds (self, NULL);
}

static gboolean
hunch_minehunter_coach_offers (HunchCoach *coach, HunchHelp help)
{
  return help != HUNCH_HELP_HINT ||
         hunch_minehunter_game_check_hint (game_of (coach)) == HUNCH_MINE_DONE;
}

static void
hunch_minehunter_coach_give (HunchCoach *coach, HunchHelp help)
{
  HunchMinehunterCoach *self = HUNCH_MINEHUNTER_COACH (coach);

  if (help == HUNCH_HELP_EXPLAIN)
    explain (self);
  else if (help == HUNCH_HELP_ODDS)
    update_odds (self);
  else
    hunch_minehunter_game_hint (game_of (self));
}

static void
hunch_minehunter_coach_forget (HunchCoach *coach)
{
  g_clear_pointer (&HUNCH_MINEHUNTER_COACH (coach)->advice, hunch_mine_advice_free);
}

/* Whether @move is one that the last step asked for, and there are more of them to make. */
static gboolean
is_being_followed (HunchMinehunterCoach *self, const HunchMineMove *move)
{
  const HunchDeduction *deduction;
  gboolean was_asked = FALSE;
  gboolean is_done = TRUE;

  if (self->advice == NULL || self->advice->kind != HUNCH_MINE_ADVICE_DEDUCTION ||
      self->advice->spare_flag != HUNCH_NO_CELL ||
      hunch_coach_get_step (HUNCH_COACH (self)) < hunch_mine_advice_count_steps (self->advice))
    return FALSE;

  deduction = hunch_mine_advice_get_deduction (self->advice, 0);
  for (guint i = 0; i < deduction->safe->len + deduction->mines->len; i++)
    {
      gboolean is_safe = i < deduction->safe->len;
      guint cell = is_safe ? g_array_index (deduction->safe, guint, i)
                           : g_array_index (deduction->mines, guint, i - deduction->safe->len);
      gboolean is_made = hunch_minehunter_game_get_cell (game_of (self), cell).state ==
                         (is_safe ? HUNCH_CELL_REVEALED : HUNCH_CELL_FLAGGED);

      was_asked |= is_made && cell == move->cell;
      is_done &= is_made;
    }

  return was_asked && !is_done;
}

static void
on_played (HunchMinehunterCoach *self, const HunchMineMove *move, guint n_uncovered)
{
  gboolean is_over = hunch_game_is_over (HUNCH_GAME (game_of (self)));

  if (move->kind == HUNCH_MINE_MOVE_WALK)
    return;

  if (!is_over && is_being_followed (self, move))
    hunch_coach_emit_changed (HUNCH_COACH (self));
  else
    hunch_coach_start_over (HUNCH_COACH (self));

  if (is_over)
    hunch_minehunter_coach_hide_odds (self);
  else if (n_uncovered > 0 && self->shows_odds)
    update_odds (self);
}

const HunchMineAdvice *
hunch_minehunter_coach_get_advice (HunchMinehunterCoach *self)
{
  return self->advice;
}

gboolean
hunch_minehunter_coach_get_shows_odds (HunchMinehunterCoach *self)
{
  return self->shows_odds;
}

const HunchOdds *
hunch_minehunter_coach_get_odds (HunchMinehunterCoach *self)
{
  return self->odds;
}

HunchFieldNotes *
hunch_minehunter_coach_dup_notes (HunchMinehunterCoach *self)
{
  g_autoptr (HunchPosition) position = NULL;
  HunchFieldNotes *notes;

  if (self->odds == NULL && self->advice == NULL)
    return NULL;

  position = hunch_minehunter_game_dup_position (game_of (self));
  notes = hunch_field_notes_new (&position->size);
  if (self->odds != NULL)
    hunch_field_notes_show_odds (notes, position, self->odds);
  if (self->advice != NULL)
    hunch_field_notes_show_advice (notes, self->advice, position,
                                   hunch_coach_get_step (HUNCH_COACH (self)) - 1);

  return notes;
}

static void
hunch_minehunter_coach_constructed (GObject *object)
{
  G_OBJECT_CLASS (hunch_minehunter_coach_parent_class)->constructed (object);

  g_signal_connect_object (game_of (object), "played", G_CALLBACK (on_played), object,
                           G_CONNECT_SWAPPED);
}

static void
hunch_minehunter_coach_finalize (GObject *object)
{
  HunchMinehunterCoach *self = HUNCH_MINEHUNTER_COACH (object);

  g_clear_pointer (&self->odds_job, hunch_job_abandon);
  g_clear_pointer (&self->odds, hunch_odds_free);
  g_clear_pointer (&self->advice, hunch_mine_advice_free);

  G_OBJECT_CLASS (hunch_minehunter_coach_parent_class)->finalize (object);
}

static void
hunch_minehunter_coach_class_init (HunchMinehunterCoachClass *klass)
{
  HunchCoachClass *coach_class = HUNCH_COACH_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = hunch_minehunter_coach_constructed;
  G_OBJECT_CLASS (klass)->finalize = hunch_minehunter_coach_finalize;
  coach_class->offers = hunch_minehunter_coach_offers;
  coach_class->give = hunch_minehunter_coach_give;
  coach_class->forget = hunch_minehunter_coach_forget;
}

static void
hunch_minehunter_coach_init (HunchMinehunterCoach *self)
{
}
