/* All that a session needs to know of which game it holds. */

#pragma once

#include "records/formats/hunch-setup.h"

G_BEGIN_DECLS

typedef struct
{
  GType (*get_coach_type) (void);
  GType (*get_replay_type) (void);
  GType (*get_judge_type) (void);
  /* What plays the computer's side, for as long as it lives. */
  GObject *(*new_computer) (HunchGame *game);
  /* A free game with the same settings. */
  HunchGame *(*new_game_like) (HunchGame *game);
  /* Studying the board while the clock is stopped would be cheating. */
  gboolean is_against_the_clock;
} HunchGameParts;

const HunchGameParts *hunch_game_parts_get (HunchGameKind kind);

G_END_DECLS
