/* Short texts by which a puzzle is passed on. */

#pragma once

#include "core/hunch-game.h"
#include "records/formats/hunch-records-error.h"

G_BEGIN_DECLS

/* Many times what the largest puzzle takes. */
#define HUNCH_MAX_PUZZLE_CODE_BYTES (64 * 1024)

/* Fails until the mines are laid, and when the player hides the code. */
char *hunch_puzzle_code_for_game (HunchGame *game, GError **error);

/* A new game from one of our codes, or from a game ID of Simon Tatham's Mines or Guess. @text is
 * as it was pasted, and need not be UTF-8. No message repeats any of it.
 * A shared daily result opens as a new go at that puzzle, with the origin DAILY. */
HunchGame *hunch_puzzle_code_open (const char *text, GError **error);

G_END_DECLS
