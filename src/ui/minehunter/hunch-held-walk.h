/* Walking by the arrow keys: one cell a press, and smoothly on while a key is held.
 *
 * The keyboard's own repeat starts too late and then runs too fast to steer by. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

#define HUNCH_N_ARROWS 4

/* Starts as all zeros. */
typedef struct
{
  HunchMinehunterGame *game;
  GActionMap *actions;
  /* The arrows that are down, oldest first. The newest steers. */
  guint keyvals[HUNCH_N_ARROWS];
  guint n_held;
  guint source;
} HunchHeldWalk;

/* Each step is the action "walk" of @actions, which must outlive the walk. FALSE if the key is no
 * arrow. */
gboolean hunch_held_walk_press (HunchHeldWalk *self,
                                GActionMap *actions,
                                HunchMinehunterGame *game,
                                guint keyval);
void hunch_held_walk_release (HunchHeldWalk *self, guint keyval);
/* As if every key had been released. */
void hunch_held_walk_stop (HunchHeldWalk *self);

G_END_DECLS
