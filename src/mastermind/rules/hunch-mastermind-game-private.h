/* Shared by the files that make up HunchMastermindGame. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

struct _HunchMastermindGame
{
  HunchGame parent_instance;

  HunchMastermindSettings settings;
  HunchCode secret;
  HunchTurn turns[HUNCH_MAX_TRIES];
  guint n_turns;
  HunchPhase phase;
  gboolean gave_up;

  HunchDraft draft;
  HunchColor selected_color;
  /* Earlier and later drafts of the active row. */
  GArray *undo_stack;
  GArray *redo_stack;

  /* The computer's side, when the player hides the code. */
  HunchCode question;
  guint thinking_source;
  GCancellable *thinking;
};

gboolean hunch_mastermind_game_is_in_phase (HunchMastermindGame *self, HunchPhase phase);
void hunch_mastermind_game_set_phase (HunchMastermindGame *self, HunchPhase phase);
/* Tells the listeners of a change, and starts the clock if it @is_move. */
void hunch_mastermind_game_emit_change (HunchMastermindGame *self, gboolean is_move);

/* Empties the row but for the held pegs. */
void hunch_mastermind_game_begin_row (HunchMastermindGame *self);

gboolean hunch_mastermind_game_is_contradicted (HunchMastermindGame *self);
void hunch_mastermind_game_start_thinking (HunchMastermindGame *self);
void hunch_mastermind_game_stop_thinking (HunchMastermindGame *self);

G_END_DECLS
