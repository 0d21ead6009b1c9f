/* The computer as a player of Mastermind: it guesses whenever the game waits for that. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_CODEBREAKER (hunch_codebreaker_get_type ())
G_DECLARE_FINAL_TYPE (HunchCodebreaker, hunch_codebreaker, HUNCH, CODEBREAKER, GObject)

HunchCodebreaker *hunch_codebreaker_new (HunchMastermindGame *game);

G_END_DECLS
