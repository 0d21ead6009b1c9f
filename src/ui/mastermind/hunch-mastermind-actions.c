/* Mastermind's commands. Each asks the game, then says what came of it. */

#include "config.h"

#include "ui/mastermind/hunch-answer-area.h"
#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-mastermind-page-private.h"
#include "ui/mastermind/hunch-peg-drag.h"

#include <glib/gi18n.h>

static HunchMastermindGame *
game_of (gpointer self)
{
  return HUNCH_MASTERMIND_PAGE (self)->game;
}

static const HunchDraft *
draft_of (gpointer self)
{
  return hunch_mastermind_game_get_draft (game_of (self));
}

static GActionGroup *
actions_of (gpointer self)
{
  return G_ACTION_GROUP (hunch_game_page_get_actions (self));
}

/* Says why not, if the game refused. */
static gboolean
succeeded (gpointer self, HunchPegResult result)
{
  g_autofree char *refusal = hunch_describe_refusal (game_of (self), result);

  if (refusal != NULL)
    hunch_game_page_tell (self, refusal);

  return result == HUNCH_PEG_DONE && !hunch_game_is_over (HUNCH_GAME (game_of (self)));
}

/* Takes @text over. */
static void
say (gpointer self, char *text)
{
  hunch_game_page_say (self, text);
  g_free (text);
}

static void
say_hole (gpointer self, guint hole)
{
  say (self, hunch_describe_draft_hole (game_of (self), hole));
}

/* The game has one row being built, which a player who hid the code sees in the answer area. */
static guint
to_game_row (gpointer self, guint row)
{
  guint active = hunch_mastermind_game_get_n_turns (game_of (self));

  if (!hunch_mastermind_game_get_settings (game_of (self))->player_hides)
    return row;

  return row == HUNCH_ANSWER_ROW ? active : HUNCH_NO_ROW;
}

static void
place (gpointer self, guint row, guint hole, HunchColor color)
{
  if (succeeded (self, hunch_mastermind_game_place (game_of (self), row, hole, color)))
    say_hole (self, hole);
}

static void
fill_hole (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint row, hole;

  g_variant_get (parameter, "(uu)", &row, &hole);
  row = to_game_row (self, row);
  if (row == hunch_mastermind_game_get_n_turns (game_of (self)))
    hunch_mastermind_game_point_dot (game_of (self), hole);
  if (succeeded (self, hunch_mastermind_game_touch_hole (game_of (self), row, hole)))
    say_hole (self, hole);
}

static void
empty_hole (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint row, hole;

  g_variant_get (parameter, "(uu)", &row, &hole);
  place (self, to_game_row (self, row), hole, HUNCH_COLOR_NONE);
}

static void
drop (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint color, from_row, from_hole, row, hole;

  g_variant_get (parameter, HUNCH_PEG_DROP_TYPE, &color, &from_row, &from_hole, &row, &hole);
  if (succeeded (self,
                 hunch_mastermind_game_drop (game_of (self), color, to_game_row (self, from_row),
                                             from_hole, to_game_row (self, row), hole)))
    say (self, hunch_describe_draft (game_of (self)));
}

static void
cross_color (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HunchColor color = g_variant_get_uint32 (parameter);

  g_action_group_change_action_state (actions_of (self), "crossing", g_variant_new_boolean (FALSE));
  if (!succeeded (self, hunch_mastermind_game_toggle_cross (game_of (self), color)))
    return;

  if (hunch_code_notes_get_absent (&draft_of (self)->notes) & 1U << color)
    /* Translators: %s is a colour. */
    say (self, g_strdup_printf (_ ("Crossed out: %s"), hunch_color_get_name (color)));
  else
    /* Translators: %s is a colour. */
    say (self, g_strdup_printf (_ ("No longer crossed out: %s"), hunch_color_get_name (color)));
}

static gboolean
is_crossing (gpointer self)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (actions_of (self), "crossing");

  return g_variant_get_boolean (state);
}

static void
set_crossing (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  if (g_variant_get_boolean (state))
    hunch_game_page_tell (self, _ ("Choose a colour to cross out, or to bring back."));
}

static void
pick_color (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HunchColor color = g_variant_get_uint32 (parameter);

  if (is_crossing (self))
    cross_color (action, parameter, self);
  else if (color < hunch_mastermind_game_get_settings (game_of (self))->rules.n_colors)
    hunch_mastermind_game_select_color (game_of (self), color);
}

static void
type_color (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint hole = draft_of (self)->dot;

  if (is_crossing (self))
    cross_color (action, parameter, self);
  else if (succeeded (
               self, hunch_mastermind_game_type (game_of (self), g_variant_get_uint32 (parameter))))
    say_hole (self, hole);
}

static void
point_dot (GSimpleAction *action, GVariant *hole, gpointer self)
{
  if (succeeded (self,
                 hunch_mastermind_game_point_dot (game_of (self), g_variant_get_uint32 (hole))))
    say_hole (self, draft_of (self)->dot);
}

static void
move_dot (GSimpleAction *action, GVariant *by, gpointer self)
{
  if (succeeded (self, hunch_mastermind_game_move_dot (game_of (self), g_variant_get_int32 (by))))
    say_hole (self, draft_of (self)->dot);
}

static void
backspace (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (succeeded (self, hunch_mastermind_game_backspace (game_of (self))))
    say_hole (self, draft_of (self)->dot);
}

static void
empty_dot (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  place (self, hunch_mastermind_game_get_n_turns (game_of (self)), draft_of (self)->dot,
         HUNCH_COLOR_NONE);
}

static void
hold (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  guint hole = draft_of (self)->dot;

  if (!succeeded (self, hunch_mastermind_game_toggle_hold (game_of (self), hole)))
    return;

  if (draft_of (self)->held & 1U << hole)
    say (self, g_strdup_printf (_ ("Peg %u is held for the next row."), hole + 1));
  else
    say (self, g_strdup_printf (_ ("Peg %u is no longer held."), hole + 1));
}

static void
change_row (gpointer self, HunchPegResult (*change) (HunchMastermindGame *game))
{
  if (succeeded (self, change (game_of (self))))
    say (self, hunch_describe_draft (game_of (self)));
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  change_row (self, hunch_mastermind_game_undo);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  change_row (self, hunch_mastermind_game_redo);
}

static void
repeat (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  change_row (self, hunch_mastermind_game_repeat_guess);
}

static void
submit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  succeeded (self, hunch_mastermind_game_submit (game_of (self)));
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  hunch_mastermind_page_hint (self);
}

static void
reread (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  say (self, hunch_describe_board (game_of (self)));
}

static void
add_pin (GSimpleAction *action, GVariant *black, gpointer self)
{
  HunchPins pins = draft_of (self)->pins;

  pins.black += g_variant_get_boolean (black);
  pins.white += !g_variant_get_boolean (black);
  if (succeeded (self, hunch_mastermind_game_set_pins (game_of (self), pins)))
    say (self, hunch_pins_describe (pins));
}

static void
take_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  HunchPins pins = draft_of (self)->pins;
  HunchPegResult result = pins.black + pins.white > 0
                              ? hunch_mastermind_game_set_pins (game_of (self), (HunchPins){ 0 })
                              : hunch_mastermind_game_take_back (game_of (self));

  if (succeeded (self, result))
    say (self, hunch_describe_row_pins (hunch_mastermind_game_get_n_turns (game_of (self)),
                                        draft_of (self)->pins));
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
hunch_mastermind_page_add_actions (HunchMastermindPage *self)
{
  g_action_map_add_action_entries (hunch_game_page_get_actions (HUNCH_GAME_PAGE (self)), entries,
                                   G_N_ELEMENTS (entries), self);
  hunch_mastermind_page_update_actions (self);
}

void
hunch_mastermind_page_update_actions (HunchMastermindPage *self)
{
  HunchPhase phase =
      self->game != NULL ? hunch_mastermind_game_get_phase (self->game) : HUNCH_PHASE_OVER;
  gboolean open = phase != HUNCH_PHASE_OVER;
  const struct
  {
    const char *name;
    gboolean enabled;
  } conditions[] = {
    { "add-pin", phase == HUNCH_PHASE_ANSWERING },
    { "hint", phase == HUNCH_PHASE_GUESSING },
    { "redo", open && hunch_mastermind_game_can_redo (self->game) },
    { "submit", phase == HUNCH_PHASE_GUESSING || phase == HUNCH_PHASE_ANSWERING },
    { "undo", open && hunch_mastermind_game_can_undo (self->game) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      gboolean enabled = open;

      for (guint j = 0; j < G_N_ELEMENTS (conditions); j++)
        if (g_str_equal (conditions[j].name, entries[i].name))
          enabled = conditions[j].enabled;

      hunch_game_page_enable_action (HUNCH_GAME_PAGE (self), entries[i].name, enabled);
    }
}
