#include "ui/mastermind/hunch-peg-hands.h"

struct _HunchPegHands
{
  GObject parent_instance;

  GActionMap *map;
  GSignalGroup *game_signals;
  HunchMastermindGame *game;
};

G_DEFINE_FINAL_TYPE (HunchPegHands, hunch_peg_hands, G_TYPE_OBJECT)

static HunchMastermindGame *
game_of (gpointer self)
{
  return HUNCH_PEG_HANDS (self)->game;
}

static const HunchDraft *
draft_of (gpointer self)
{
  return hunch_mastermind_game_get_draft (game_of (self));
}

/* The game has one row being built, which a player who hides the code sees in the answer area. */
static guint
to_game_row (gpointer self, guint row)
{
  if (!hunch_mastermind_game_get_settings (game_of (self))->player_hides)
    return row;

  return row == HUNCH_ANSWER_ROW ? hunch_mastermind_game_get_n_turns (game_of (self))
                                 : HUNCH_NO_ROW;
}

static void
fill_hole (GSimpleAction *action, GVariant *place, gpointer self)
{
  guint row, hole;

  g_variant_get (place, "(uu)", &row, &hole);
  hunch_mastermind_game_click_hole (game_of (self), to_game_row (self, row), hole);
}

static void
empty_hole (GSimpleAction *action, GVariant *place, gpointer self)
{
  guint row, hole;

  g_variant_get (place, "(uu)", &row, &hole);
  hunch_mastermind_game_place (game_of (self), to_game_row (self, row), hole, HUNCH_COLOR_NONE);
}

static void
lift (GSimpleAction *action, GVariant *color, gpointer self)
{
  hunch_mastermind_game_lift (game_of (self), MIN (g_variant_get_uint32 (color), HUNCH_COLOR_NONE));
}

static void
drop (GSimpleAction *action, GVariant *route, gpointer self)
{
  guint color, from_row, from_hole, row, hole;

  g_variant_get (route, HUNCH_PEG_DROP_TYPE, &color, &from_row, &from_hole, &row, &hole);
  hunch_mastermind_game_drop (game_of (self), color, to_game_row (self, from_row), from_hole,
                              to_game_row (self, row), hole);
}

static void
pick_color (GSimpleAction *action, GVariant *color, gpointer self)
{
  hunch_mastermind_game_click_color (game_of (self), g_variant_get_uint32 (color));
}

static void
cross_color (GSimpleAction *action, GVariant *color, gpointer self)
{
  hunch_mastermind_game_toggle_cross (game_of (self), g_variant_get_uint32 (color));
}

static void
type_color (GSimpleAction *action, GVariant *color, gpointer self)
{
  hunch_mastermind_game_type (game_of (self), g_variant_get_uint32 (color));
}

static void
fill_with (GSimpleAction *action, GVariant *color, gpointer self)
{
  hunch_mastermind_game_fill_empty_holes (game_of (self), g_variant_get_uint32 (color));
}

static void
fill (GSimpleAction *action, GVariant *unused, gpointer self)
{
  hunch_mastermind_game_fill_empty_holes (game_of (self),
                                          hunch_mastermind_game_get_last_color (game_of (self)));
}

static void
point_dot (GSimpleAction *action, GVariant *hole, gpointer self)
{
  hunch_mastermind_game_point_dot (game_of (self), g_variant_get_uint32 (hole));
}

static void
move_dot (GSimpleAction *action, GVariant *by, gpointer self)
{
  hunch_mastermind_game_move_dot (game_of (self), g_variant_get_int32 (by));
}

static void
roll (GSimpleAction *action, GVariant *by, gpointer self)
{
  hunch_mastermind_game_roll_peg (game_of (self), g_variant_get_int32 (by) > 0);
}

static void
backspace (GSimpleAction *action, GVariant *unused, gpointer self)
{
  hunch_mastermind_game_backspace (game_of (self));
}

static void
empty_dot (GSimpleAction *action, GVariant *unused, gpointer self)
{
  hunch_mastermind_game_place (game_of (self), hunch_mastermind_game_get_n_turns (game_of (self)),
                               draft_of (self)->dot, HUNCH_COLOR_NONE);
}

static void
hold (GSimpleAction *action, GVariant *unused, gpointer self)
{
  hunch_mastermind_game_toggle_hold (game_of (self), draft_of (self)->dot);
}

static void
set_holding (GSimpleAction *action, GVariant *on, gpointer self)
{
  hunch_mastermind_game_take_tool (
      game_of (self), g_variant_get_boolean (on) ? HUNCH_PEG_TOOL_HOLD : HUNCH_PEG_TOOL_PLACE);
}

static void
set_crossing (GSimpleAction *action, GVariant *on, gpointer self)
{
  hunch_mastermind_game_take_tool (
      game_of (self), g_variant_get_boolean (on) ? HUNCH_PEG_TOOL_CROSS : HUNCH_PEG_TOOL_PLACE);
}

static void
undo (GSimpleAction *action, GVariant *unused, gpointer self)
{
  hunch_mastermind_game_undo (game_of (self));
}

static void
redo (GSimpleAction *action, GVariant *unused, gpointer self)
{
  hunch_mastermind_game_redo (game_of (self));
}

static void
repeat (GSimpleAction *action, GVariant *unused, gpointer self)
{
  hunch_mastermind_game_repeat_guess (game_of (self));
}

static void
submit (GSimpleAction *action, GVariant *unused, gpointer self)
{
  hunch_mastermind_game_submit (game_of (self));
}

static void
add_pin (GSimpleAction *action, GVariant *black, gpointer self)
{
  HunchPins pins = draft_of (self)->pins;

  pins.black += g_variant_get_boolean (black);
  pins.white += !g_variant_get_boolean (black);
  hunch_mastermind_game_set_pins (game_of (self), pins);
}

static void
take_back (GSimpleAction *action, GVariant *unused, gpointer self)
{
  if (draft_of (self)->pins.black + draft_of (self)->pins.white > 0)
    hunch_mastermind_game_set_pins (game_of (self), (HunchPins){ 0 });
  else
    hunch_mastermind_game_take_back (game_of (self));
}

static void
switch_rule (GSimpleAction *action, GVariant *unused, gpointer self)
{
  hunch_mastermind_game_switch_rule (game_of (self));
}

static const GActionEntry entries[] = {
  { "add-pin", add_pin, "b" },
  { "backspace", backspace },
  { "cross-color", cross_color, "u" },
  { "crossing", .state = "false", .change_state = set_crossing },
  { "drop", drop, HUNCH_PEG_DROP_TYPE },
  { "empty-dot", empty_dot },
  { "empty-hole", empty_hole, "(uu)" },
  { "fill", fill },
  { "fill-hole", fill_hole, "(uu)" },
  { "fill-with", fill_with, "u" },
  { "hold", hold },
  { "holding", .state = "false", .change_state = set_holding },
  { "lift", lift, "u" },
  { "move-dot", move_dot, "i" },
  { "pick-color", pick_color, "u" },
  { "point-dot", point_dot, "u" },
  { "redo", redo },
  { "repeat", repeat },
  { "roll", roll, "i" },
  { "submit", submit },
  { "switch-rule", switch_rule },
  { "take-back", take_back },
  { "type-color", type_color, "u" },
  { "undo", undo },
};

static GSimpleAction *
find_action (HunchPegHands *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (self->map, name));
}

static gboolean
is_enabled (HunchMastermindGame *game, const GActionEntry *entry)
{
  HunchPhase phase = game != NULL ? hunch_mastermind_game_get_phase (game) : HUNCH_PHASE_OVER;

  if (phase == HUNCH_PHASE_OVER)
    return FALSE;
  if (entry->activate == add_pin)
    return phase == HUNCH_PHASE_ANSWERING;
  if (entry->activate == submit)
    return phase == HUNCH_PHASE_GUESSING || phase == HUNCH_PHASE_ANSWERING;
  if (entry->activate == undo)
    return hunch_mastermind_game_can_undo (game);
  if (entry->activate == redo)
    return hunch_mastermind_game_can_redo (game);

  return TRUE;
}

static void
update (HunchPegHands *self)
{
  HunchPegTool tool =
      self->game != NULL ? hunch_mastermind_game_get_tool (self->game) : HUNCH_PEG_TOOL_PLACE;

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (find_action (self, entries[i].name),
                                 is_enabled (self->game, &entries[i]));

  g_simple_action_set_state (find_action (self, "holding"),
                             g_variant_new_boolean (tool == HUNCH_PEG_TOOL_HOLD));
  g_simple_action_set_state (find_action (self, "crossing"),
                             g_variant_new_boolean (tool == HUNCH_PEG_TOOL_CROSS));
}

void
hunch_peg_hands_set_game (HunchPegHands *self, HunchMastermindGame *game)
{
  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  update (self);
}

static void
hunch_peg_hands_finalize (GObject *object)
{
  HunchPegHands *self = HUNCH_PEG_HANDS (object);

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (self->map, entries[i].name);
  g_object_unref (self->map);
  g_object_unref (self->game_signals);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (hunch_peg_hands_parent_class)->finalize (object);
}

static void
hunch_peg_hands_class_init (HunchPegHandsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_peg_hands_finalize;
}

static void
hunch_peg_hands_init (HunchPegHands *self)
{
  self->game_signals = g_signal_group_new (HUNCH_TYPE_MASTERMIND_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->game_signals, "notify::paused", G_CALLBACK (update), self);
}

HunchPegHands *
hunch_peg_hands_new (GActionMap *map)
{
  HunchPegHands *self = g_object_new (HUNCH_TYPE_PEG_HANDS, NULL);

  self->map = g_object_ref (map);
  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  update (self);
  return self;
}
