/* A whole game in small: its guesses and pins, from the bottom row upwards as on the board. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_TURNS_PICTURE (hunch_turns_picture_get_type ())
G_DECLARE_FINAL_TYPE (HunchTurnsPicture, hunch_turns_picture, HUNCH, TURNS_PICTURE, GtkWidget)

void hunch_turns_picture_show (HunchTurnsPicture *self, const HunchTurnHistory *history);

G_END_DECLS
