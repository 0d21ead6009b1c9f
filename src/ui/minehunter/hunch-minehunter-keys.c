#include "ui/minehunter/hunch-minehunter-keys.h"

#include "ui/widgets/hunch-actions.h"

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

static const char *
find_action (guint keyval)
{
  static const struct
  {
    guint keyval;
    const char *action;
  } bindings[] = {
    { GDK_KEY_space, "dig" },     { GDK_KEY_f, "toggle-flag" }, { GDK_KEY_h, "try-hint" },
    { GDK_KEY_a, "read-around" }, { GDK_KEY_o, "odds" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bindings[i].keyval == keyval)
      return bindings[i].action;

  return NULL;
}

gboolean
hunch_minehunter_keys_press (HunchMinehunterKeys *self, HunchBoard *board, const HunchKey *key)
{
  HunchGame *game = hunch_session_get_game (hunch_session_view_get_session (board));
  guint keyval = identify (key);
  const char *action = find_action (keyval);

  if (!hunch_key_is_plain (key) || keyval == 0)
    return FALSE;

  /* A held H must not spend every point, nor a held F make the flag flicker. Return would click
   * the hunter's cell, when the player may mean to answer the coach. */
  if (keyval == self->held_keyval || keyval == GDK_KEY_Return ||
      hunch_held_walk_press (&self->walk, hunch_board_get_actions (board),
                             HUNCH_MINEHUNTER_GAME (game), keyval))
    return TRUE;
  if (action == NULL)
    return FALSE;

  self->held_keyval = keyval;
  hunch_actions_activate (hunch_board_get_actions (board), action, NULL);
  return TRUE;
}

void
hunch_minehunter_keys_release (HunchMinehunterKeys *self, const HunchKey *key)
{
  self->held_keyval = 0;
  if (key != NULL)
    hunch_held_walk_release (&self->walk, identify (key));
  else
    hunch_held_walk_stop (&self->walk);
}
