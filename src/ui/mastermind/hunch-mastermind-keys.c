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
  { GDK_KEY_BackSpace, 0, "backspace" },
  { GDK_KEY_Delete, 0, "empty-dot" },
  { GDK_KEY_Left, 0, "move-dot(-1)" },
  { GDK_KEY_Right, 0, "move-dot(1)" },
  { GDK_KEY_Page_Up, 0, "roll(1)" },
  { GDK_KEY_Page_Down, 0, "roll(-1)" },
  { GDK_KEY_f, GDK_CONTROL_MASK, "fill" },
  { GDK_KEY_z, GDK_CONTROL_MASK, "undo" },
  { GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "redo" },
  { GDK_KEY_y, GDK_CONTROL_MASK, "redo" },
  { 0 },
};

static const Binding guess_bindings[] = {
  { GDK_KEY_Up, 0, "hold" },
  { GDK_KEY_Down, 0, "repeat" },
  { GDK_KEY_minus, 0, "crossing" },
  { GDK_KEY_h, GDK_CONTROL_MASK, "hint" },
  { 0 },
};

static const Binding answer_bindings[] = {
  { GDK_KEY_BackSpace, 0, "take-back" },
  { GDK_KEY_z, GDK_CONTROL_MASK, "take-back" },
  { GDK_KEY_Page_Up, 0, "add-pin(true)" },
  { GDK_KEY_Page_Down, 0, "add-pin(false)" },
  { 0 },
};

static const Binding board_bindings[] = {
  { GDK_KEY_Return, 0, "submit" },
  { GDK_KEY_r, GDK_CONTROL_MASK, "reread" },
  { 0 },
};

static gboolean
activate (GActionMap *actions, const char *name, GVariant *parameter)
{
  hunch_actions_activate (actions, name, parameter);
  return TRUE;
}

static gboolean
activate_binding (GActionMap *actions, const Binding *bindings, const HunchKey *key)
{
  guint keyval = key->latin != 0 ? gdk_unicode_to_keyval (key->latin) : key->keyval;
  GdkModifierType modifiers = hunch_key_is_plain (key) ? 0 : key->modifiers;

  for (const Binding *binding = bindings; binding->keyval != 0; binding++)
    if (binding->keyval == keyval && binding->modifiers == modifiers)
      {
        g_autofree char *name = NULL;
        g_autoptr (GVariant) parameter = NULL;

        g_action_parse_detailed_name (binding->detailed_action, &name, &parameter, NULL);
        return activate (actions, name, parameter);
      }

  return FALSE;
}

gboolean
hunch_mastermind_press_row_key (GActionMap *actions, HunchMastermindGame *game, const HunchKey *key)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
  HunchColor color = hunch_color_for_key (key);

  if (hunch_key_is_plain (key))
    {
      if (color == HUNCH_COLOR_BLANK && color >= rules->n_colors)
        return activate (actions, "type-color", g_variant_new_uint32 (HUNCH_COLOR_NONE));
      if (color != HUNCH_COLOR_NONE)
        return activate (actions, "type-color", g_variant_new_uint32 (color));
      if (key->digit >= 1 && key->digit <= (int) rules->n_pegs)
        return activate (actions, "point-dot", g_variant_new_uint32 (key->digit - 1));
    }

  return activate_binding (actions, row_bindings, key);
}

/* For a player who hides the code, the keys that both have mean pegs while the code is half set,
 * and pins otherwise. */
static gboolean
press_answer_key (GActionMap *actions, HunchMastermindGame *game, const HunchKey *key)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
  const HunchCode *code = hunch_mastermind_game_get_answer (game);
  HunchCode empty = hunch_code_empty ();
  gboolean is_empty = hunch_code_equal (rules, code, &empty);

  if (hunch_mastermind_game_get_phase (game) == HUNCH_PHASE_CONTRADICTED)
    return key->keyval == GDK_KEY_BackSpace && is_empty && activate (actions, "take-back", NULL);
  if (hunch_key_is_plain (key) && (key->digit == 1 || key->digit == 2))
    return activate (actions, "add-pin", g_variant_new_boolean (key->digit == 1));

  return (is_empty || hunch_code_is_complete (rules, code)) &&
         activate_binding (actions, answer_bindings, key);
}

gboolean
hunch_mastermind_press_key (GActionMap *actions, HunchMastermindGame *game, const HunchKey *key)
{
  gboolean hides = hunch_mastermind_game_get_settings (game)->player_hides;

  return (hides && press_answer_key (actions, game, key)) ||
         hunch_mastermind_press_row_key (actions, game, key) ||
         (!hides && activate_binding (actions, guess_bindings, key)) ||
         activate_binding (actions, board_bindings, key);
}
