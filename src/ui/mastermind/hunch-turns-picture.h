/* Guesses and their pins in small, from the bottom row upwards as on the board. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-mastermind-settings.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_TURNS_PICTURE (hunch_turns_picture_get_type ())
G_DECLARE_FINAL_TYPE (HunchTurnsPicture, hunch_turns_picture, HUNCH, TURNS_PICTURE, GtkWidget)

/* The rows grow with their room, and are in the middle of it. */
void hunch_turns_picture_show (HunchTurnsPicture *self,
                               const HunchCodeRules *rules,
                               const HunchTurn *turns,
                               guint n_turns);

G_END_DECLS
