/* A HunchGamePage's background jobs, and the steps of Explain. */

#include "config.h"

#include "ui/play/hunch-game-page-private.h"

#include <glib/gi18n.h>

/* A quicker job shows no progress, which would only flicker. */
#define PROGRESS_INTERVAL_MS 150

void
hunch_game_page_abandon_job (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  g_clear_pointer (&priv->job, hunch_job_abandon);
  g_clear_handle_id (&priv->job_source, g_source_remove);
  priv->job_is_slow = FALSE;
}

static gboolean
show_progress (gpointer data)
{
  HunchGamePage *self = data;
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  hunch_game_panel_set_progress (priv->panel, hunch_job_get_progress (priv->job));
  if (!priv->job_is_slow)
    {
      priv->job_is_slow = TRUE;
      hunch_game_page_update (self);
    }

  return G_SOURCE_CONTINUE;
}

static void
on_job_ended (gpointer owner, const GError *error)
{
  HunchGamePage *self = owner;

  hunch_game_page_abandon_job (self);
  hunch_game_page_update (self);
  if (error == NULL)
    return;

  hunch_game_page_close_review (self);
  hunch_game_page_tell (self, error->message);
}

void
hunch_game_page_run_job (HunchGamePage *self, const HunchJobType *type, gpointer input)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  hunch_game_page_abandon_job (self);
  priv->job = hunch_job_start (type, input, on_job_ended, self);
  priv->job_source = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
}

gboolean
hunch_game_page_has_coach (HunchGamePage *self)
{
  HunchGamePageClass *klass = HUNCH_GAME_PAGE_GET_CLASS (self);

  return klass->has_coach == NULL || klass->has_coach (self);
}

static void
show_in_panel (HunchGamePage *self, const char *text, const char *next_label)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  hunch_game_panel_set_advice (priv->panel, text, next_label);
  priv->coach_is_open = TRUE;
  hunch_game_page_set_status (self, "");
  hunch_game_page_update (self);
  hunch_game_page_focus_board (self);
  hunch_game_page_say (self, text);
}

void
hunch_game_page_explain (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  if (hunch_game_is_ranked (priv->game) && !priv->warned)
    {
      priv->warned = TRUE;
      show_in_panel (
          self,
          _ ("The coach is free, but this game will count as assisted. Choose Explain again to go on."),
          _ ("Explain"));
      return;
    }

  hunch_game_mark_assisted (priv->game);
  HUNCH_GAME_PAGE_GET_CLASS (self)->explain (self, priv->next_step);
}

void
hunch_game_page_show_advice (HunchGamePage *self, const char *text)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  const char *next_labels[] = {
    /* Translators: a button that asks the coach for its reasons. */
    [HUNCH_EXPLAIN_WHERE] = _ ("Why?"),
    [HUNCH_EXPLAIN_WHY] = _ ("Show the Move"),
    [HUNCH_EXPLAIN_MOVE] = NULL,
  };
  HunchExplainStep step = priv->next_step;

  priv->next_step = MIN (step + 1, HUNCH_EXPLAIN_MOVE);
  show_in_panel (self, text, next_labels[step]);
}

void
hunch_game_page_dismiss_advice (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  if (priv->reviewed != NULL)
    return;

  hunch_game_page_abandon_job (self);
  hunch_game_panel_set_advice (priv->panel, "", _ ("Explain"));
  priv->next_step = HUNCH_EXPLAIN_WHERE;
  HUNCH_GAME_PAGE_GET_CLASS (self)->forget_advice (self);
  hunch_game_page_update (self);
}

void
hunch_game_page_close_coach (HunchGamePage *self)
{
  hunch_game_page_get_private (self)->coach_is_open = FALSE;
  hunch_game_page_dismiss_advice (self);
}
