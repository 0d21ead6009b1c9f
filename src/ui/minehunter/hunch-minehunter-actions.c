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

static gboolean
is_cell (gpointer view, guint cell)
{
  return cell <
         hunch_field_size_count_cells (&hunch_minehunter_game_get_settings (game_of (view))->size);
}

static void
click (GSimpleAction *action, GVariant *cell, gpointer view)
{
  if (is_cell (view, g_variant_get_uint32 (cell)))
    hunch_minehunter_game_click (game_of (view), g_variant_get_uint32 (cell));
}

static void
flag (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  guint cell = g_variant_get_uint32 (parameter);

  if (is_cell (view, cell) &&
      hunch_minehunter_game_walk_to (game_of (view), cell) == HUNCH_MINE_DONE)
    hunch_minehunter_game_toggle_flag (game_of (view), cell);
}

static void
move_flag (GSimpleAction *action, GVariant *cells, gpointer view)
{
  guint from, to;

  g_variant_get (cells, "(uu)", &from, &to);
  hunch_minehunter_game_move_flag (game_of (view), is_cell (view, from) ? from : HUNCH_NO_CELL,
                                   is_cell (view, to) ? to : HUNCH_NO_CELL);
}

static void
use_mouse (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  guint event, cell;

  g_variant_get (parameter, "(uu)", &event, &cell);
  if (hunch_minehunter_game_get_rules (game_of (view))->classic_input)
    hunch_minehunter_game_use_mouse (game_of (view), event,
                                     is_cell (view, cell) ? cell : HUNCH_NO_CELL);
}

static void
take_tool (GSimpleAction *action, GVariant *tool, gpointer view)
{
  hunch_minehunter_game_set_flag_in_hand (game_of (view),
                                          g_str_equal (g_variant_get_string (tool, NULL), "flag"));
}

static void
next_field (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_session_play_again (hunch_session_view_get_session (view));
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
    { "click", click, "u" },
    { "dig", dig },
    { "flag", flag, "u" },
    { "hint", hint },
    { "mouse", use_mouse, "(uu)" },
    { "move-flag", move_flag, "(uu)" },
    { "next-field", next_field },
    { "odds", .state = "false", .change_state = change_odds },
    { "retry", retry },
    { "take-back", take_back },
    { "toggle-flag", toggle_flag },
    { "tool", NULL, "s", "'shovel'", take_tool },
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
    { "next-field", hunch_session_is_saved (session) &&
                        hunch_game_get_origin (HUNCH_GAME (game)) != HUNCH_ORIGIN_LEVEL },
    { "odds", hunch_session_can_help (session, HUNCH_HELP_ODDS) },
    { "retry", lost && hunch_game_get_level (HUNCH_GAME (game)) == NULL &&
                   hunch_minehunter_game_get_first_cell (game) != HUNCH_NO_CELL },
    { "take-back", lost && hunch_minehunter_game_can_take_back (game) },
    { "tool", hunch_session_get_mode (session) == HUNCH_MODE_PLAYING },
  };

  hunch_actions_enable (hunch_board_get_actions (board), conditions, G_N_ELEMENTS (conditions));
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (hunch_board_get_actions (board), "tool")),
      g_variant_new_string (hunch_minehunter_game_get_flag_in_hand (game) ? "flag" : "shovel"));
  hunch_actions_set_checked (hunch_board_get_actions (board), "odds",
                             hunch_minehunter_coach_get_shows_odds (coach_of (board)));
}
