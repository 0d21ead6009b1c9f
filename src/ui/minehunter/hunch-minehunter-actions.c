#include "config.h"

#include "ui/minehunter/hunch-minehunter-actions.h"

#include "play/hunch-minehunter-coach.h"
#include "ui/widgets/hunch-actions.h"

static HunchMinehunterGame *
game_of (gpointer view)
{
  return HUNCH_MINEHUNTER_GAME (hunch_session_get_game (hunch_session_view_get_session (view)));
}

static HunchMinehunterCoach *
coach_of (gpointer view)
{
  return HUNCH_MINEHUNTER_COACH (hunch_session_get_coach (hunch_session_view_get_session (view)));
}

static void
follow_with (gpointer view, HunchMinehunterGame *(*new_game) (HunchMinehunterGame *lost))
{
  g_autoptr (HunchMinehunterGame) game = new_game (game_of (view));

  hunch_session_follow_with (hunch_session_view_get_session (view), HUNCH_GAME (game));
}

static void
dig (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_minehunter_game_reveal (game_of (view), hunch_minehunter_game_get_hunter (game_of (view)));
}

static void
toggle_flag (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_minehunter_game_toggle_flag (game_of (view),
                                     hunch_minehunter_game_get_hunter (game_of (view)));
}

static void
walk (GSimpleAction *action, GVariant *direction, gpointer view)
{
  int dx, dy;

  g_variant_get (direction, "(ii)", &dx, &dy);
  hunch_minehunter_game_walk (game_of (view), CLAMP (dx, -1, 1), CLAMP (dy, -1, 1));
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_session_ask_for_help (hunch_session_view_get_session (view), HUNCH_HELP_HINT);
}

static void
change_odds (GSimpleAction *action, GVariant *shown, gpointer view)
{
  if (g_variant_get_boolean (shown))
    hunch_session_ask_for_help (hunch_session_view_get_session (view), HUNCH_HELP_ODDS);
  else
    hunch_minehunter_coach_hide_odds (coach_of (view));
}

static void
retry (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  follow_with (view, hunch_minehunter_game_new_retry);
}

static void
take_back (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  follow_with (view, hunch_minehunter_game_new_taken_back);
}

void
hunch_minehunter_actions_add (HunchBoard *board)
{
  static const GActionEntry entries[] = {
    { "dig", dig },
    { "hint", hint },
    { "odds", .state = "false", .change_state = change_odds },
    { "retry", retry },
    { "take-back", take_back },
    { "toggle-flag", toggle_flag },
    { "try-hint", hint },
    { "walk", walk, "(ii)" },
  };

  g_action_map_add_action_entries (hunch_board_get_actions (board), entries, G_N_ELEMENTS (entries),
                                   board);
}

void
hunch_minehunter_actions_update (HunchBoard *board)
{
  HunchSession *session = hunch_session_view_get_session (board);
  HunchMinehunterGame *game = game_of (board);
  gboolean lost = hunch_session_get_mode (session) == HUNCH_MODE_ENDED &&
                  hunch_session_is_saved (session) &&
                  hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_LOST;
  const HunchActionCondition conditions[] = {
    { "hint", hunch_session_can_help (session, HUNCH_HELP_HINT) },
    { "odds", hunch_session_can_help (session, HUNCH_HELP_ODDS) },
    { "retry", lost && hunch_minehunter_game_get_first_cell (game) != HUNCH_NO_CELL },
    { "take-back", lost && hunch_minehunter_game_can_take_back (game) },
  };

  hunch_actions_enable (hunch_board_get_actions (board), conditions, G_N_ELEMENTS (conditions));
  hunch_actions_set_checked (hunch_board_get_actions (board), "odds",
                             hunch_minehunter_coach_get_shows_odds (coach_of (board)));
}
