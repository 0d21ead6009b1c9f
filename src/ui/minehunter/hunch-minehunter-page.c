/* The widget, and what it says of its game. The rest is in hunch-minehunter-page-*.c. */

#include "config.h"

#include "play/hunch-field-maker.h"

#include <glib/gi18n.h>

#include "records/statistics/hunch-game-label.h"
#include "ui/compat/hunch-dialogs.h"
#include "ui/minehunter/hunch-flag-drag.h"
#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/hunch-minehunter-page-private.h"
#include "ui/minehunter/hunch-minehunter-start.h"
#include "ui/minehunter/pixel/hunch-backdrop.h"

/* Most fields without guesses are made sooner, and then nothing need be said. */
#define SLOW_PREPARATION_MS 200

G_DEFINE_FINAL_TYPE (HunchMinehunterPage, hunch_minehunter_page, HUNCH_TYPE_GAME_PAGE)

static void
on_played (HunchMinehunterPage *self, const HunchMineMove *move, guint n_uncovered)
{
  HunchGamePage *page = HUNCH_GAME_PAGE (self);
  g_autofree char *text = hunch_field_describe_move (self->game, move, n_uncovered);

  if (move->kind == HUNCH_MINE_MOVE_WALK)
    return;

  hunch_game_page_dismiss_advice (page);
  if (n_uncovered > 0)
    hunch_minehunter_page_update_odds (self);

  /* A number is only spoken: on the status line it would outlast the hunter's visit. */
  if (move->kind == HUNCH_MINE_MOVE_HINT)
    hunch_game_page_tell (page, text);
  else
    hunch_game_page_say (page, text);

  self->planted_flag = move->kind == HUNCH_MINE_MOVE_FLAG;
}

static void
on_changed (HunchMinehunterPage *self)
{
  gboolean over = hunch_game_is_over (HUNCH_GAME (self->game));

  if (over)
    hunch_minehunter_page_show_odds (self, FALSE);
  else if (self->planted_flag && hunch_minehunter_game_get_flags_left (self->game) == 0 &&
           hunch_minehunter_game_get_rules (self->game)->flags_win)
    hunch_game_page_tell (HUNCH_GAME_PAGE (self), _ ("No flags left, and not all are on mines."));

  self->planted_flag = FALSE;
  hunch_minehunter_page_update_actions (self);
}

static void
on_refused (HunchMinehunterPage *self, HunchMineResult result)
{
  g_autofree char *text = hunch_field_describe_refusal (result);

  /* Whoever can see the field can see its fence. */
  if (result == HUNCH_MINE_AT_EDGE)
    hunch_game_page_say (HUNCH_GAME_PAGE (self), text);
  else if (text != NULL)
    hunch_game_page_tell (HUNCH_GAME_PAGE (self), text);
}

static void
tell_of_preparation (gpointer data)
{
  HunchMinehunterPage *self = data;

  self->preparing_source = 0;
  hunch_game_page_tell (data, _ ("Making a field that needs no guessing…"));
}

static void
on_preparing (HunchMinehunterPage *self)
{
  g_clear_handle_id (&self->preparing_source, g_source_remove);
  if (hunch_minehunter_game_get_preparing (self->game))
    self->preparing_source = g_timeout_add_once (SLOW_PREPARATION_MS, tell_of_preparation, self);
}

static void
allow_guessing (gpointer data)
{
  HunchMinehunterPage *self = data;

  /* Another game may have been opened behind the question. */
  if (self->game != NULL && self->game == self->fieldless_game)
    hunch_minehunter_game_allow_guessing (self->game);
  self->fieldless_game = NULL;
}

static void
change_options (gpointer data)
{
  hunch_game_page_show_start (data);
}

static void
on_no_field (HunchMinehunterPage *self, const char *reason)
{
  gboolean in_view = gtk_widget_get_mapped (GTK_WIDGET (self->view));

  /* No question is put to a player who has left; the next reveal will bring it up again. */
  hunch_game_page_tell (HUNCH_GAME_PAGE (self), in_view ? "" : reason);
  if (!in_view)
    return;

  self->fieldless_game = self->game;
  hunch_ask (GTK_WIDGET (self), &(HunchQuestion){
                                    .heading = _ ("Allow Guessing?"),
                                    .body = reason,
                                    .accept_label = _ ("_Allow Guessing"),
                                    .accepted = allow_guessing,
                                    .alternative_label = _ ("Change _Options"),
                                    .alternative = change_options,
                                });
}

static HunchGame *
hunch_minehunter_page_create_game (HunchGamePage *page, HunchGame *like)
{
  HunchMinehunterSettings settings =
      like != NULL ? *hunch_minehunter_game_get_settings (HUNCH_MINEHUNTER_GAME (like))
                   : hunch_minehunter_start_get_settings (
                         HUNCH_MINEHUNTER_START (hunch_game_page_get_start (page)));

  return HUNCH_GAME (hunch_minehunter_game_new (&settings, hunch_random_from_entropy ().state));
}

void
hunch_minehunter_page_put_on_board (HunchMinehunterPage *self,
                                    HunchMinehunterGame *game,
                                    gboolean interactive)
{
  hunch_field_view_set_game (self->view, game, interactive);
  hunch_minehunter_hud_set_game (self->hud, game, interactive);
}

static void
hunch_minehunter_page_show_game (HunchGamePage *page, HunchGame *game)
{
  HunchMinehunterPage *self = HUNCH_MINEHUNTER_PAGE (page);

  hunch_minehunter_page_key_released (page, NULL);
  hunch_minehunter_page_show_odds (self, FALSE);
  g_clear_handle_id (&self->preparing_source, g_source_remove);
  self->fieldless_game = NULL;

  g_set_object (&self->game, HUNCH_MINEHUNTER_GAME (game));
  g_object_set_data_full (G_OBJECT (self), "field-maker",
                          game ? hunch_field_maker_new (self->game) : NULL,
                          game ? g_object_unref : NULL);
  hunch_minehunter_page_put_on_board (self, self->game, TRUE);
  g_signal_group_set_target (self->game_signals, game);
  hunch_minehunter_page_update_actions (self);
}

static GtkWidget *
hunch_minehunter_page_get_focus_target (HunchGamePage *page)
{
  return hunch_field_view_get_focus_target (HUNCH_MINEHUNTER_PAGE (page)->view);
}

static char *
hunch_minehunter_page_describe_ending (HunchGamePage *page, char **details)
{
  HunchGame *game = hunch_game_page_get_game (page);
  HunchMinehunterGame *minehunter = HUNCH_MINEHUNTER_GAME (game);
  guint score = hunch_minehunter_game_get_score (minehunter);
  g_autofree char *time = hunch_format_duration (hunch_game_get_elapsed_ms (game));

  if (hunch_minehunter_game_get_rules (minehunter)->keeps_score)
    /* Translators: the end of a game. %u is the score; %s is the time taken, such as "1:07". */
    *details = g_strdup_printf (ngettext ("%u point in %s", "%u points in %s", score), score, time);
  else
    /* Translators: the end of a game. %s is the time taken, such as "1:07". */
    *details = g_strdup_printf (_ ("Time: %s"), time);

  return g_strdup (hunch_game_get_state (game) == HUNCH_GAME_STATE_WON ? _ ("You won!")
                                                                       : _ ("You lost"));
}

static void
hunch_minehunter_page_dispose (GObject *object)
{
  HunchMinehunterPage *self = HUNCH_MINEHUNTER_PAGE (object);

  hunch_held_walk_stop (&self->walk);
  g_clear_handle_id (&self->preparing_source, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->odds_job, hunch_job_abandon);
  g_clear_pointer (&self->odds, hunch_odds_free);
  g_clear_pointer (&self->advice, hunch_mine_advice_free);
  g_clear_pointer (&self->review, hunch_mine_review_unref);

  G_OBJECT_CLASS (hunch_minehunter_page_parent_class)->dispose (object);
}

static void
hunch_minehunter_page_class_init (HunchMinehunterPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HunchGamePageClass *page_class = HUNCH_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_minehunter_page_dispose;

  page_class->game_type = HUNCH_TYPE_MINEHUNTER_GAME;
  page_class->start_type = HUNCH_TYPE_MINEHUNTER_START;
  page_class->create_game = hunch_minehunter_page_create_game;
  page_class->show_game = hunch_minehunter_page_show_game;
  page_class->get_focus_target = hunch_minehunter_page_get_focus_target;
  page_class->key_pressed = hunch_minehunter_page_key_pressed;
  page_class->key_released = hunch_minehunter_page_key_released;
  page_class->describe_ending = hunch_minehunter_page_describe_ending;
  page_class->explain = hunch_minehunter_page_explain;
  page_class->forget_advice = hunch_minehunter_page_forget_advice;
  page_class->start_review = hunch_minehunter_page_start_review;
  page_class->show_review_step = hunch_minehunter_page_show_review_step;
  page_class->forget_review = hunch_minehunter_page_forget_review;

  g_type_ensure (HUNCH_TYPE_BACKDROP);
  g_type_ensure (HUNCH_TYPE_FIELD_VIEW);
  g_type_ensure (HUNCH_TYPE_MINEHUNTER_HUD);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterPage, hud);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterPage, view);
}

static void
hunch_minehunter_page_init (HunchMinehunterPage *self)
{
  GSignalGroup *signals = g_signal_group_new (HUNCH_TYPE_MINEHUNTER_GAME);

  hunch_minehunter_page_add_actions (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_flag_drag_set_up (self->view, hunch_minehunter_hud_get_flag_counter (self->hud),
                          GTK_WIDGET (self));

  /* The field is never mirrored, so its scrollbar must not be. */
  gtk_widget_set_direction (
      gtk_widget_get_first_child (gtk_scrolled_window_get_hscrollbar (self->scroller)),
      GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->scroller), GTK_TEXT_DIR_LTR);

  self->game_signals = signals;
  g_signal_group_connect_swapped (signals, "played", G_CALLBACK (on_played), self);
  g_signal_group_connect_swapped (signals, "changed", G_CALLBACK (on_changed), self);
  g_signal_group_connect_swapped (signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (signals, "no-field", G_CALLBACK (on_no_field), self);
  g_signal_group_connect_swapped (signals, "notify::preparing", G_CALLBACK (on_preparing), self);
  g_signal_group_connect_swapped (signals, "notify::paused",
                                  G_CALLBACK (hunch_minehunter_page_update_actions), self);
}
