#include "ui/mastermind/hunch-mastermind-keys.h"

#include "ui/mastermind/hunch-color-keys.h"
#include "ui/widgets/hunch-actions.h"

typedef struct
{
  guint keyval;
  GdkModifierType modifiers;
  const char *detailed_action;
} Binding;

/* No plain letter, as any of them may be a colour in some language. */
static const Binding row_bindings[] = {
  { GDK_KEY_Return, 0, "submit" },
  { GDK_KEY_BackSpace, 0, "backspace" },
  { GDK_KEY_Delete, 0, "empty-dot" },
  { GDK_KEY_Left, 0, "move-dot(-1)" },
  { GDK_KEY_Right, 0, "move-dot(1)" },
  { GDK_KEY_Up, 0, "hold" },
  { GDK_KEY_Down, 0, "repeat" },
  { GDK_KEY_minus, 0, "crossing" },
  { GDK_KEY_z, GDK_CONTROL_MASK, "undo" },
  { GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "redo" },
  { GDK_KEY_y, GDK_CONTROL_MASK, "redo" },
  { GDK_KEY_h, GDK_CONTROL_MASK, "hint" },
  { GDK_KEY_r, GDK_CONTROL_MASK, "reread" },
  { 0 },
};

static const Binding answer_bindings[] = {
  { GDK_KEY_Return, 0, "submit" },
  { GDK_KEY_BackSpace, 0, "take-back" },
  { GDK_KEY_z, GDK_CONTROL_MASK, "take-back" },
  { GDK_KEY_r, GDK_CONTROL_MASK, "reread" },
  { 0 },
};

static gboolean
activate (HunchBoard *board, const char *name, GVariant *parameter)
{
  hunch_actions_activate (hunch_board_get_actions (board), name, parameter);
  return TRUE;
}

static gboolean
activate_binding (HunchBoard *board, const Binding *bindings, const HunchKey *key)
{
  guint keyval = key->latin != 0 ? gdk_unicode_to_keyval (key->latin) : key->keyval;
  GdkModifierType modifiers = hunch_key_is_plain (key) ? 0 : key->modifiers;

  for (const Binding *binding = bindings; binding->keyval != 0; binding++)
    if (binding->keyval == keyval && binding->modifiers == modifiers)
      {
        g_autofree char *name = NULL;
        g_autoptr (GVariant) parameter = NULL;

        g_action_parse_detailed_name (binding->detailed_action, &name, &parameter, NULL);
        return activate (board, name, parameter);
      }

  return FALSE;
}

static gboolean
press_in_row (HunchBoard *board, HunchMastermindGame *game, const HunchKey *key)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
  HunchColor color = hunch_color_for_key (key);

  if (hunch_key_is_plain (key))
    {
      if (color == HUNCH_COLOR_BLANK && color >= rules->n_colors)
        return activate (board, "type-color", g_variant_new_uint32 (HUNCH_COLOR_NONE));
      if (color != HUNCH_COLOR_NONE)
        return activate (board, "type-color", g_variant_new_uint32 (color));
      if (key->digit >= 1 && key->digit <= (int) rules->n_pegs)
        return activate (board, "point-dot", g_variant_new_uint32 (key->digit - 1));
    }

  return activate_binding (board, row_bindings, key);
}

gboolean
hunch_mastermind_press_key (HunchBoard *board, const HunchKey *key)
{
  HunchMastermindGame *game =
      HUNCH_MASTERMIND_GAME (hunch_session_get_game (hunch_session_view_get_session (board)));
  HunchPhase phase = hunch_mastermind_game_get_phase (game);
  HunchCode empty = hunch_code_empty ();

  if (phase == HUNCH_PHASE_GUESSING)
    return press_in_row (board, game, key);

  /* Backspace takes back the pegs of the code that is being entered, and then the pins. */
  if (phase == HUNCH_PHASE_CONTRADICTED &&
      (key->keyval != GDK_KEY_BackSpace ||
       !hunch_code_equal (&hunch_mastermind_game_get_settings (game)->rules,
                          hunch_mastermind_game_get_answer (game), &empty)))
    return press_in_row (board, game, key);

  if (hunch_key_is_plain (key) && (key->digit == 1 || key->digit == 2))
    return activate (board, "add-pin", g_variant_new_boolean (key->digit == 1));

  return activate_binding (board, answer_bindings, key);
}
