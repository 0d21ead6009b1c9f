/* The keys and the commands of a HunchMinehunterPage. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/compat/hunch-dialogs.h"
#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/hunch-minehunter-page-private.h"

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  hunch_minehunter_game_hint (HUNCH_MINEHUNTER_PAGE (data)->game);
}

static void
show_odds (gpointer data)
{
  HunchMinehunterPage *self = data;

  if (hunch_field_view_get_playable_game (self->view) != NULL)
    hunch_minehunter_page_show_odds (self, TRUE);
}

static void
change_odds (GSimpleAction *action, GVariant *state, gpointer data)
{
  HunchMinehunterPage *self = data;
  gboolean shown = g_variant_get_boolean (state);

  if (!shown || !hunch_game_is_ranked (HUNCH_GAME (self->game)))
    {
      hunch_minehunter_page_show_odds (self, shown);
      return;
    }

  hunch_ask (data, &(HunchQuestion){
                       .heading = _ ("Show the Odds?"),
                       .body = _ ("This game will count as assisted."),
                       .accept_label = _ ("_Show Odds"),
                       .accepted = show_odds,
                   });
}

static void
retry (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (HunchMinehunterGame) game =
      hunch_minehunter_game_new_retry (HUNCH_MINEHUNTER_PAGE (data)->game);

  hunch_game_page_start_game (data, HUNCH_GAME (game));
}

static void
take_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (HunchMinehunterGame) game =
      hunch_minehunter_game_new_taken_back (HUNCH_MINEHUNTER_PAGE (data)->game);

  hunch_game_page_start_game (data, HUNCH_GAME (game));
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  hunch_field_view_zoom (HUNCH_MINEHUNTER_PAGE (data)->view, 1);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  hunch_field_view_zoom (HUNCH_MINEHUNTER_PAGE (data)->view, -1);
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  hunch_field_view_zoom_to_fit (HUNCH_MINEHUNTER_PAGE (data)->view);
}

void
hunch_minehunter_page_add_actions (HunchMinehunterPage *self)
{
  static const GActionEntry entries[] = {
    { "hint", hint },
    { "odds", .state = "false", .change_state = change_odds },
    { "retry", retry },
    { "take-back", take_back },
    { "zoom-in", zoom_in },
    { "zoom-out", zoom_out },
    { "zoom-to-fit", zoom_to_fit },
  };

  g_action_map_add_action_entries (hunch_game_page_get_actions (HUNCH_GAME_PAGE (self)), entries,
                                   G_N_ELEMENTS (entries), self);
  hunch_minehunter_page_update_actions (self);
}

void
hunch_minehunter_page_update_actions (HunchMinehunterPage *self)
{
  HunchGamePage *page = HUNCH_GAME_PAGE (self);
  HunchMinehunterGame *game = self->game;
  HunchMineResult hint_check =
      game != NULL ? hunch_minehunter_game_check_hint (game) : HUNCH_MINE_NOT_IN_PLAY;
  gboolean lost = game != NULL && hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_LOST;

  hunch_game_page_enable_action (page, "hint", hint_check == HUNCH_MINE_DONE);
  hunch_game_page_enable_action (page, "odds", hint_check != HUNCH_MINE_NOT_IN_PLAY);
  hunch_game_page_enable_action (
      page, "retry", lost && hunch_minehunter_game_get_first_cell (game) != HUNCH_NO_CELL);
  hunch_game_page_enable_action (page, "take-back",
                                 lost && hunch_minehunter_game_can_take_back (game));
}

/* The key that this one stands for, whatever the layout and whether or not Num Lock is on. */
static guint
identify (const HunchKey *key)
{
  static const guint keypad[] = {
    [2] = GDK_KEY_Down,  [4] = GDK_KEY_Left, [5] = GDK_KEY_space,
    [6] = GDK_KEY_Right, [8] = GDK_KEY_Up,   [9] = 0,
  };

  if (key->digit != HUNCH_NO_DIGIT)
    return keypad[key->digit];
  if (key->keyval == GDK_KEY_KP_Begin)
    return GDK_KEY_space;

  return key->latin != 0 ? gdk_unicode_to_keyval (key->latin) : key->keyval;
}

static void
read_surroundings (HunchMinehunterPage *self)
{
  g_autofree char *text =
      hunch_field_describe_surroundings (self->game, hunch_field_view_get_notes (self->view));

  hunch_game_page_say (HUNCH_GAME_PAGE (self), text);
}

static gboolean
carry_out (HunchMinehunterPage *self, guint keyval)
{
  guint hunter = hunch_minehunter_game_get_hunter (self->game);

  switch (keyval)
    {
    case GDK_KEY_space:
      hunch_minehunter_game_reveal (self->game, hunter);
      return TRUE;
    case GDK_KEY_Return:
      /* It would click the hunter's cell, when the player may mean to answer the coach. */
      return TRUE;
    case GDK_KEY_f:
      hunch_minehunter_game_toggle_flag (self->game, hunter);
      return TRUE;
    case GDK_KEY_h:
      /* Not by the action, so that a hint which is off says why. */
      hunch_minehunter_game_hint (self->game);
      return TRUE;
    case GDK_KEY_a:
      read_surroundings (self);
      return TRUE;
    case GDK_KEY_o:
      return gtk_widget_activate_action (GTK_WIDGET (self), "game.odds", NULL);
    default:
      return FALSE;
    }
}

gboolean
hunch_minehunter_page_key_pressed (HunchGamePage *page, const HunchKey *key)
{
  HunchMinehunterPage *self = HUNCH_MINEHUNTER_PAGE (page);
  guint keyval = identify (key);

  if (!hunch_key_is_plain (key) || keyval == 0)
    return FALSE;

  /* A held H must not spend every point, nor a held F make the flag flicker. */
  if (keyval == self->held_keyval || hunch_held_walk_press (&self->walk, self->game, keyval))
    return TRUE;
  if (!carry_out (self, keyval))
    return FALSE;

  self->held_keyval = keyval;
  return TRUE;
}

void
hunch_minehunter_page_key_released (HunchGamePage *page, const HunchKey *key)
{
  HunchMinehunterPage *self = HUNCH_MINEHUNTER_PAGE (page);

  self->held_keyval = 0;
  if (key != NULL)
    hunch_held_walk_release (&self->walk, identify (key));
  else
    hunch_held_walk_stop (&self->walk);
}
