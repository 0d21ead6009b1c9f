/* Plays games of Minehunter by doing as the coach says. */

#pragma once

#include "minehunter/coach/hunch-mine-coach.h"
#include "minehunter/coach/hunch-mine-review.h"

G_BEGIN_DECLS

/* A game on a field drawn as rows of "." and "*", each row ended by "/", with no move made. */
HunchMinehunterGame *game_from_picture (HunchStyle style, const char *picture);
/* A game whose first cell, a random one, is revealed. */
HunchMinehunterGame *
game_at_random (HunchStyle style, HunchFieldSize size, gboolean no_guess, HunchRandom *random);

/* These assert that the move is allowed, and that there is advice. */
void play_move (HunchMinehunterGame *game, HunchMineMoveKind kind, guint cell);
HunchMineAdvice *ask_coach (HunchMinehunterGame *game);

/* Carries out the first part of the advice, as far as the game lasts. */
void follow_advice (HunchMinehunterGame *game, const HunchMineAdvice *advice);
void follow_coach_to_the_end (HunchMinehunterGame *game);

/* Reveals safe cells at random, which makes tangled positions and needless guesses, and then gives
 * up if the game is not over. */
void play_by_luck (HunchMinehunterGame *game, guint n_reveals, HunchRandom *random);

/* With no step left pending. */
HunchMineReview *review_game (HunchMinehunterGame *game);

G_END_DECLS
