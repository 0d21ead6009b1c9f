/* The commands that both games have: the "game" action group of a HunchGamePage. */

#include "config.h"

#include "records/formats/hunch-puzzle-code.h"
#include "ui/compat/hunch-dialogs.h"
#include "ui/play/hunch-game-page-private.h"

#include <glib/gi18n.h>

static gboolean
is_under_way (HunchGamePage *self)
{
  HunchGame *game = hunch_game_page_get_game (self);

  return game != NULL && hunch_game_get_state (game) == HUNCH_GAME_STATE_PLAYING;
}

/* Runs @proceed, after asking if that would end a game. */
static void
leave_game (HunchGamePage *self, void (*proceed) (gpointer self))
{
  if (!is_under_way (self) || hunch_game_page_get_private (self)->at_start)
    {
      proceed (self);
      return;
    }

  hunch_ask (GTK_WIDGET (self), &(HunchQuestion){
                                    .heading = _ ("Start a New Game?"),
                                    .body = _ ("The game under way will count as lost."),
                                    .accept_label = _ ("_New Game"),
                                    .destructive = TRUE,
                                    .accepted = proceed,
                                });
}

static void
start_offered_game (gpointer self)
{
  g_autoptr (HunchGame) game = g_steal_pointer (&hunch_game_page_get_private (self)->offered);

  /* Of two questions at once, only one can be taken up. */
  if (game != NULL)
    hunch_game_page_start_game (self, game);
}

void
hunch_game_page_offer_game (HunchGamePage *self, HunchGame *game)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  g_set_object (&priv->offered, game);
  if (game == priv->game)
    start_offered_game (self);
  else
    leave_game (self, start_offered_game);
}

static void
start_game_like (HunchGamePage *self, HunchGame *like)
{
  g_autoptr (HunchGame) game = HUNCH_GAME_PAGE_GET_CLASS (self)->create_game (self, like);

  hunch_game_page_start_game (self, game);
}

static void
begin (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_game_like (self, NULL);
}

static void
play_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  start_game_like (self, hunch_game_page_get_game (self));
}

static void
open_daily (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GDate today = hunch_daily_get_today ();
  g_autoptr (HunchGame) game = hunch_records_open_daily (
      hunch_game_page_get_private (self)->records,
      hunch_game_kind_from_type (HUNCH_GAME_PAGE_GET_CLASS (self)->game_type), &today);

  hunch_game_page_offer_game (self, game);
}

static void
show_start (gpointer self)
{
  hunch_game_page_show_start (self);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  leave_game (self, show_start);
}

static void
give_up_now (gpointer self)
{
  hunch_game_give_up (hunch_game_page_get_game (self));
}

static void
give_up (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_ask (self, &(HunchQuestion){
                       .heading = _ ("Give Up?"),
                       .body = _ ("The game under way will count as lost."),
                       .accept_label = _ ("_Give Up"),
                       .destructive = TRUE,
                       .accepted = give_up_now,
                   });
}

static void
set_paused (GSimpleAction *action, GVariant *paused, gpointer self)
{
  hunch_game_set_paused (hunch_game_page_get_game (self), g_variant_get_boolean (paused));
}

static void
explain (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_game_page_explain (self);
}

static void
dismiss (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (!hunch_game_page_close_review (self))
    hunch_game_page_close_coach (self);

  hunch_game_page_focus_board (self);
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_game_page_open_review (self, hunch_game_page_get_game (self));
}

static void
review_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_game_page_step_review (self, -1);
}

static void
review_forward (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_game_page_step_review (self, 1);
}

static void
copy (HunchGamePage *self, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  hunch_game_page_tell (self, _ ("Copied to the clipboard."));
}

static void
copy_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *code =
      hunch_puzzle_code_for_game (priv->reviewed != NULL ? priv->reviewed : priv->game, &error);

  if (code != NULL)
    copy (self, code);
  else
    hunch_game_page_tell (self, error->message);
}

static void
copy_result (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *result = hunch_daily_describe_result (hunch_game_page_get_game (self));

  copy (self, result);
}

void
hunch_game_page_add_actions (HunchGamePage *self)
{
  static const GActionEntry entries[] = {
    { "begin", begin },
    { "copy-code", copy_code },
    { "copy-result", copy_result },
    { "daily", open_daily },
    { "dismiss", dismiss },
    { "explain", explain },
    { "give-up", give_up },
    { "new", new_game },
    { "pause", .state = "false", .change_state = set_paused },
    { "play-again", play_again },
    { "review", review },
    { "review-back", review_back },
    { "review-forward", review_forward },
  };
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);

  priv->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (priv->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (priv->actions));
}

GActionMap *
hunch_game_page_get_actions (HunchGamePage *self)
{
  return G_ACTION_MAP (hunch_game_page_get_private (self)->actions);
}

static GSimpleAction *
find_action (HunchGamePage *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (hunch_game_page_get_actions (self), name));
}

void
hunch_game_page_enable_action (HunchGamePage *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (find_action (self, name), enabled);
}

void
hunch_game_page_update_actions (HunchGamePage *self)
{
  HunchGamePagePrivate *priv = hunch_game_page_get_private (self);
  gboolean playing = hunch_game_page_is_playing (self);
  gboolean over = playing && hunch_game_is_over (priv->game);
  gboolean open = playing && !over;
  gboolean paused = open && hunch_game_get_paused (priv->game);
  GtkAdjustment *slider = hunch_game_panel_get_review_step (priv->panel);
  double step = gtk_adjustment_get_value (slider);
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "begin", !playing && priv->reviewed == NULL },
    { "copy-code", playing || priv->reviewed != NULL },
    { "copy-result", over && hunch_game_get_day (priv->game) != NULL },
    { "explain", open && !paused && hunch_game_page_has_coach (self) },
    { "give-up", open },
    { "pause", open },
    { "play-again", over },
    { "review", over },
    { "review-back", step > gtk_adjustment_get_lower (slider) },
    { "review-forward", step < gtk_adjustment_get_upper (slider) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    hunch_game_page_enable_action (self, states[i].name, states[i].enabled);

  g_simple_action_set_state (find_action (self, "pause"), g_variant_new_boolean (paused));
}
