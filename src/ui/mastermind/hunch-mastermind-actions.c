#include "config.h"

#include "ui/mastermind/hunch-mastermind-actions.h"

#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-answer-area.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-peg-drag.h"
#include "ui/widgets/hunch-actions.h"

#include <glib/gi18n.h>

static HunchMastermindGame *
game_of (gpointer view)
{
  return HUNCH_MASTERMIND_GAME (hunch_session_get_game (hunch_session_view_get_session (view)));
}

static const HunchDraft *
draft_of (gpointer view)
{
  return hunch_mastermind_game_get_draft (game_of (view));
}

static gboolean
is_crossing (gpointer view)
{
  return hunch_actions_get_checked (hunch_board_get_actions (view), "crossing");
}

/* The game has one row being built, which a player who hid the code sees in the answer area. */
static guint
to_game_row (gpointer view, guint row)
{
  guint active = hunch_mastermind_game_get_n_turns (game_of (view));

  if (!hunch_mastermind_game_get_settings (game_of (view))->player_hides)
    return row;

  return row == HUNCH_ANSWER_ROW ? active : HUNCH_NO_ROW;
}

static void
fill_hole (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  guint row, hole;

  g_variant_get (parameter, "(uu)", &row, &hole);
  row = to_game_row (view, row);
  if (row == hunch_mastermind_game_get_n_turns (game_of (view)) &&
      hunch_mastermind_game_get_selected_color (game_of (view)) == HUNCH_COLOR_NONE)
    hunch_mastermind_game_point_dot (game_of (view), hole);
  hunch_mastermind_game_touch_hole (game_of (view), row, hole);
}

static void
empty_hole (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  guint row, hole;

  g_variant_get (parameter, "(uu)", &row, &hole);
  hunch_mastermind_game_place (game_of (view), to_game_row (view, row), hole, HUNCH_COLOR_NONE);
}

static void
drop (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  guint color, from_row, from_hole, row, hole;

  g_variant_get (parameter, HUNCH_PEG_DROP_TYPE, &color, &from_row, &from_hole, &row, &hole);
  hunch_mastermind_game_drop (game_of (view), color, to_game_row (view, from_row), from_hole,
                              to_game_row (view, row), hole);
}

static void
cross_color (GSimpleAction *action, GVariant *color, gpointer view)
{
  hunch_actions_set_checked (hunch_board_get_actions (view), "crossing", FALSE);
  hunch_mastermind_game_toggle_cross (game_of (view), g_variant_get_uint32 (color));
}

static void
set_crossing (GSimpleAction *action, GVariant *state, gpointer view)
{
  g_simple_action_set_state (action, state);
  if (g_variant_get_boolean (state))
    hunch_narrator_report (hunch_session_view_get_narrator (view),
                           _ ("Choose a colour to cross out, or to bring back."));
}

static void
pick_color (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  HunchColor color = g_variant_get_uint32 (parameter);

  if (is_crossing (view))
    cross_color (action, parameter, view);
  else if (color < hunch_mastermind_game_get_settings (game_of (view))->rules.n_colors)
    hunch_mastermind_game_select_color (game_of (view), color);
}

static void
type_color (GSimpleAction *action, GVariant *color, gpointer view)
{
  if (is_crossing (view))
    cross_color (action, color, view);
  else
    hunch_mastermind_game_type (game_of (view), g_variant_get_uint32 (color));
}

static void
point_dot (GSimpleAction *action, GVariant *hole, gpointer view)
{
  hunch_mastermind_game_point_dot (game_of (view), g_variant_get_uint32 (hole));
}

static void
move_dot (GSimpleAction *action, GVariant *by, gpointer view)
{
  hunch_mastermind_game_move_dot (game_of (view), g_variant_get_int32 (by));
}

static void
empty_dot (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_mastermind_game_place (game_of (view), hunch_mastermind_game_get_n_turns (game_of (view)),
                               draft_of (view)->dot, HUNCH_COLOR_NONE);
}

static void
hold (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_mastermind_game_toggle_hold (game_of (view), draft_of (view)->dot);
}

static void
backspace (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_mastermind_game_backspace (game_of (view));
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_mastermind_game_undo (game_of (view));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_mastermind_game_redo (game_of (view));
}

static void
repeat (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_mastermind_game_repeat_guess (game_of (view));
}

static void
submit (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_mastermind_game_submit (game_of (view));
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_session_ask_for_help (hunch_session_view_get_session (view), HUNCH_HELP_HINT);
}

static void
reread (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *text = hunch_describe_board (game_of (view));

  hunch_speak (view, text);
}

static void
add_pin (GSimpleAction *action, GVariant *black, gpointer view)
{
  HunchPins pins = draft_of (view)->pins;

  pins.black += g_variant_get_boolean (black);
  pins.white += !g_variant_get_boolean (black);
  hunch_mastermind_game_set_pins (game_of (view), pins);
}

static void
take_back (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  HunchPins pins = draft_of (view)->pins;

  if (pins.black + pins.white > 0)
    hunch_mastermind_game_set_pins (game_of (view), (HunchPins){ 0 });
  else
    hunch_mastermind_game_take_back (game_of (view));
}

static const GActionEntry entries[] = {
  { "add-pin", add_pin, "b" },
  { "backspace", backspace },
  { "cross-color", cross_color, "u" },
  { "crossing", .state = "false", .change_state = set_crossing },
  { "drop", drop, HUNCH_PEG_DROP_TYPE },
  { "empty-dot", empty_dot },
  { "empty-hole", empty_hole, "(uu)" },
  { "fill-hole", fill_hole, "(uu)" },
  { "hint", hint },
  { "hold", hold },
  { "move-dot", move_dot, "i" },
  { "pick-color", pick_color, "u" },
  { "point-dot", point_dot, "u" },
  { "redo", redo },
  { "repeat", repeat },
  { "reread", reread },
  { "submit", submit },
  { "take-back", take_back },
  { "type-color", type_color, "u" },
  { "undo", undo },
};

void
hunch_mastermind_actions_add (HunchBoard *board)
{
  g_action_map_add_action_entries (hunch_board_get_actions (board), entries, G_N_ELEMENTS (entries),
                                   board);
}

void
hunch_mastermind_actions_update (HunchBoard *board)
{
  HunchMastermindGame *game = game_of (board);
  HunchPhase phase = hunch_mastermind_game_get_phase (game);
  const HunchActionCondition conditions[] = {
    { "add-pin", phase == HUNCH_PHASE_ANSWERING },
    { "hint", hunch_session_can_help (hunch_session_view_get_session (board), HUNCH_HELP_HINT) },
    { "redo", hunch_mastermind_game_can_redo (game) },
    { "submit", phase == HUNCH_PHASE_GUESSING || phase == HUNCH_PHASE_ANSWERING },
    { "undo", hunch_mastermind_game_can_undo (game) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      HunchActionCondition condition = { entries[i].name, phase != HUNCH_PHASE_OVER };

      for (guint j = 0; j < G_N_ELEMENTS (conditions); j++)
        if (g_str_equal (conditions[j].name, condition.name))
          condition = conditions[j];

      hunch_actions_enable (hunch_board_get_actions (board), &condition, 1);
    }
}
