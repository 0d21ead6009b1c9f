/* The holes at the top of the board, under a cover that slides away. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

/* The row that its holes name in actions. They take the pegs of a player who hid the code. */
#define HUNCH_ANSWER_ROW HUNCH_MAX_TRIES

#define HUNCH_TYPE_ANSWER_AREA (hunch_answer_area_get_type ())
G_DECLARE_FINAL_TYPE (HunchAnswerArea, hunch_answer_area, HUNCH, ANSWER_AREA, GtkGrid)

GtkWidget *hunch_answer_area_new (guint n_pegs);
void hunch_answer_area_update (HunchAnswerArea *self, HunchMastermindGame *game);

G_END_DECLS
