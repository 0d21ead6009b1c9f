/* Explain and the odds, on the field of a HunchMinehunterPage. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/minehunter/hunch-deduction-text.h"
#include "ui/minehunter/hunch-minehunter-coach-text.h"
#include "ui/minehunter/hunch-minehunter-page-private.h"

static guint
get_advice_step (HunchMinehunterPage *self)
{
  guint last = hunch_mine_advice_count_steps (self->advice) - 1;

  return self->advice_step == HUNCH_EXPLAIN_WHERE ? 0
                                                  : last - (self->advice_step == HUNCH_EXPLAIN_WHY);
}

static void
update_notes (HunchMinehunterPage *self)
{
  g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (self->game);
  HunchFieldNotes *notes = NULL;

  if (self->odds != NULL || self->advice != NULL)
    notes = hunch_field_notes_new (&position->size);

  if (self->odds != NULL)
    hunch_field_notes_show_odds (notes, position, self->odds);
  if (self->advice != NULL)
    hunch_field_notes_show_advice (notes, self->advice, position, get_advice_step (self));

  hunch_field_view_set_notes (self->view, notes);
}

static void
show_advice (HunchMinehunterPage *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint last = get_advice_step (self);
  guint focus;

  for (guint step = self->advice_step == HUNCH_EXPLAIN_WHY ? 1 : last; step <= last; step++)
    {
      g_autofree char *sentences = hunch_minehunter_describe_advice (self->advice, step);

      hunch_add_sentence (text, "%s", sentences);
    }

  update_notes (self);
  focus = hunch_field_view_get_notes (self->view)->focus;
  hunch_field_view_show_cell (self->view, focus != HUNCH_NO_CELL ? focus : self->advice->cell);
  hunch_game_page_show_advice (HUNCH_GAME_PAGE (self), text->str);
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
