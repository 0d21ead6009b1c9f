/* Explain and the odds, on the field of a HunchMinehunterPage. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/minehunter/hunch-minehunter-coach-text.h"
#include "ui/minehunter/hunch-minehunter-page-private.h"

/* The earliest deduction of a chain. Once it is acted on, the next one takes its place. */
#define FIRST_PART 0

static void
note_advice (HunchFieldNotes *notes, const HunchMineAdvice *advice, HunchExplainStep step)
{
  const HunchDeduction *deduction = hunch_mine_advice_get_deduction (advice, FIRST_PART);

  if (deduction != NULL)
    hunch_field_notes_show_deduction (notes, deduction, step != HUNCH_EXPLAIN_WHERE);
  else if (advice->kind == HUNCH_MINE_ADVICE_GUESS && step != HUNCH_EXPLAIN_WHERE)
    {
      hunch_field_notes_point_at (notes, advice->cell);
      hunch_field_notes_show_chance (notes, advice->cell, advice->odds->chances[advice->cell]);
    }

  if (advice->spare_flag != HUNCH_NO_CELL && step == HUNCH_EXPLAIN_MOVE)
    hunch_field_notes_point_at (notes, advice->spare_flag);
}

static void
update_notes (HunchMinehunterPage *self)
{
  HunchFieldNotes *notes = NULL;

  if (self->odds != NULL || self->advice != NULL)
    notes = hunch_field_notes_new (&hunch_minehunter_game_get_settings (self->game)->size);

  if (self->odds != NULL)
    {
      g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (self->game);

      hunch_field_notes_show_odds (notes, position, self->odds);
    }
  if (self->advice != NULL)
    note_advice (notes, self->advice, self->advice_step);

  hunch_field_view_set_notes (self->view, notes);
}

static guint
find_cell_to_show (const HunchMineAdvice *advice, HunchExplainStep step)
{
  const HunchDeduction *deduction = hunch_mine_advice_get_deduction (advice, FIRST_PART);

  if (deduction == NULL)
    return advice->cell;
  if (step != HUNCH_EXPLAIN_MOVE && deduction->clues->len > 0)
    return g_array_index (deduction->clues, HunchCitedClue, 0).cell;

  return g_array_index (deduction->safe->len > 0 ? deduction->safe : deduction->mines, guint, 0);
}

static void
show_advice (HunchMinehunterPage *self)
{
  static char *(*const sentences[]) (const HunchMineAdvice *, guint) = {
    [HUNCH_EXPLAIN_WHERE] = hunch_minehunter_explain_where,
    [HUNCH_EXPLAIN_WHY] = hunch_minehunter_explain_why,
    [HUNCH_EXPLAIN_MOVE] = hunch_minehunter_explain_move,
  };
  g_autofree char *text = sentences[self->advice_step](self->advice, FIRST_PART);

  update_notes (self);
  hunch_field_view_show_cell (self->view, find_cell_to_show (self->advice, self->advice_step));
  hunch_game_page_show_advice (HUNCH_GAME_PAGE (self), text);
}

static gpointer
advise (HunchJob *job, gconstpointer question, GError **error)
{
  return hunch_mine_advise (question, hunch_job_get_cancellable (job), error);
}

static void
on_advised (gpointer owner, gpointer advice)
{
  HunchMinehunterPage *self = owner;

  self->advice = advice;
  show_advice (self);
}

void
hunch_minehunter_page_explain (HunchGamePage *page, HunchExplainStep step)
{
  static const HunchJobType job_type = { advise, on_advised,
                                         (GDestroyNotify) hunch_mine_question_free,
                                         (GDestroyNotify) hunch_mine_advice_free };
  HunchMinehunterPage *self = HUNCH_MINEHUNTER_PAGE (page);

  self->advice_step = step;
  if (self->advice != NULL)
    show_advice (self);
  else
    hunch_game_page_run_job (page, &job_type, hunch_mine_question_new (self->game));
}

void
hunch_minehunter_page_forget_advice (HunchGamePage *page)
{
  HunchMinehunterPage *self = HUNCH_MINEHUNTER_PAGE (page);

  if (self->advice == NULL)
    return;

  g_clear_pointer (&self->advice, hunch_mine_advice_free);
  update_notes (self);
}

static gpointer
count_odds (HunchJob *job, gconstpointer position, GError **error)
{
  return hunch_odds_new (position, hunch_job_get_cancellable (job), error);
}

static void
on_counting_ended (gpointer owner, const GError *error)
{
  HunchMinehunterPage *self = owner;

  g_clear_pointer (&self->odds_job, hunch_job_abandon);
  if (error != NULL)
    hunch_game_page_tell (owner, error->message);
}

static void
on_odds_counted (gpointer owner, gpointer odds)
{
  HunchMinehunterPage *self = owner;

  g_clear_pointer (&self->odds, hunch_odds_free);
  self->odds = odds;
  update_notes (self);
  if (!self->odds->exact)
    hunch_game_page_tell (
        owner, _ ("The field is too tangled to work out exactly, so the odds are estimates."));
}

/* The old odds stay until the new ones are in, or the overlay would flicker on every move. */
void
hunch_minehunter_page_update_odds (HunchMinehunterPage *self)
{
  static const HunchJobType job_type = { count_odds, on_odds_counted,
                                         (GDestroyNotify) hunch_position_free,
                                         (GDestroyNotify) hunch_odds_free };

  if (!self->shows_odds)
    return;

  update_notes (self);
  g_clear_pointer (&self->odds_job, hunch_job_abandon);
  self->odds_job = hunch_job_start (&job_type, hunch_minehunter_game_dup_position (self->game),
                                    on_counting_ended, self);
}

void
hunch_minehunter_page_show_odds (HunchMinehunterPage *self, gboolean shown)
{
  GAction *action =
      g_action_map_lookup_action (hunch_game_page_get_actions (HUNCH_GAME_PAGE (self)), "odds");

  if (shown == self->shows_odds)
    return;

  self->shows_odds = shown;
  g_simple_action_set_state (G_SIMPLE_ACTION (action), g_variant_new_boolean (shown));
  if (shown)
    {
      hunch_game_mark_assisted (HUNCH_GAME (self->game));
      hunch_minehunter_page_update_odds (self);
      return;
    }

  g_clear_pointer (&self->odds_job, hunch_job_abandon);
  g_clear_pointer (&self->odds, hunch_odds_free);
  update_notes (self);
}
