/* Stepping through a finished game on a HunchGamePage. */

#include "ui/play/hunch-game-page-private.h"

/* It counts from 1, as a screen reader should. */
static GtkAdjustment *
get_slider (HunchGamePage *self)
{
  return hunch_game_panel_get_review_step (hunch_game_page_get_private (self)->panel);
}

void
hunch_game_page_open_review (HunchGamePage *self, HunchGame *game)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  HunchGamePageClass *klass = HUNCH_GAME_PAGE_GET_CLASS (self);

  hunch_game_page_close_coach (self);
  priv->reviewed = g_object_ref (game);
  klass->show_game (self, NULL);
  klass->start_review (self, game);
  hunch_game_page_update (self);
}

void
hunch_game_page_review (HunchGamePage *self, HunchGame *game)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  priv->review_is_from_history = FALSE;
  hunch_game_page_close_review (self);
  priv->review_is_from_history = TRUE;
  hunch_game_page_open_review (self, game);
}

gboolean
hunch_game_page_close_review (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  HunchGamePageClass *klass = HUNCH_GAME_PAGE_GET_CLASS (self);
  gboolean from_history = priv->review_is_from_history;

  if (priv->reviewed == NULL)
    return FALSE;

  hunch_game_page_abandon_job (self);
  priv->review_is_ready = FALSE;
  priv->review_is_from_history = FALSE;
  klass->forget_review (self);
  g_clear_object (&priv->reviewed);
  klass->show_game (self, priv->game);
  hunch_game_page_update (self);
  hunch_game_page_focus_board (self);

  if (from_history)
    g_signal_emit_by_name (self, "review-closed");

  return TRUE;
}

void
hunch_game_page_show_review_step (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  g_autofree char *text = NULL;

  if (!priv->review_is_ready)
    return;

  text = HUNCH_GAME_PAGE_GET_CLASS (self)->show_review_step (
      self, priv->reviewed, (guint) gtk_adjustment_get_value (get_slider (self)) - 1);
  hunch_game_panel_set_review_text (priv->panel, text);
  hunch_game_page_update_actions (self);
  hunch_game_page_say (self, text);
}

void
hunch_game_page_show_review (HunchGamePage *self, const char *headline, guint n_steps, guint step)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  g_return_if_fail (priv->reviewed != NULL);

  hunch_game_panel_set_review_headline (priv->panel, headline);
  gtk_adjustment_configure (get_slider (self), step + 1, 1, MAX (n_steps, 1), 1, 1, 0);
  priv->review_is_ready = TRUE;
  hunch_game_page_say (self, headline);
  hunch_game_page_show_review_step (self);
  hunch_game_page_update (self);
  hunch_game_page_focus_board (self);
}

void
hunch_game_page_step_review (HunchGamePage *self, int by)
{
  GtkAdjustment *step = get_slider (self);

  gtk_adjustment_set_value (step, gtk_adjustment_get_value (step) + by);
}

gboolean
hunch_game_page_handle_review_key (HunchGamePage *self, const HunchKey *key)
{
  /* The slider is mirrored with the window, and the arrows move it as they point. */
  int right = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const struct
  {
    guint keyval;
    int by;
  } steps[] = {
    { GDK_KEY_Right, right }, { GDK_KEY_Left, -right },  { GDK_KEY_Up, 1 },
    { GDK_KEY_Down, -1 },     { GDK_KEY_End, G_MAXINT }, { GDK_KEY_Home, -G_MAXINT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (key->keyval == steps[i].keyval && hunch_key_is_plain (key))
      {
        hunch_game_page_step_review (self, steps[i].by);
        return TRUE;
      }

  return FALSE;
}
