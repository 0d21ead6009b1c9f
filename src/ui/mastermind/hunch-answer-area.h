/* The holes at the top of the board, under a cover that slides off. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"
#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_COVER_SLIDE_MS 520

#define HUNCH_TYPE_ANSWER_AREA (hunch_answer_area_get_type ())
G_DECLARE_FINAL_TYPE (HunchAnswerArea, hunch_answer_area, HUNCH, ANSWER_AREA, HunchContainer)

void hunch_answer_area_set_n_pegs (HunchAnswerArea *self, guint n_pegs);
void hunch_answer_area_update (HunchAnswerArea *self, HunchMastermindGame *game, gboolean live);
/* Both follow the update that opened the cover. The first makes it wait before it slides. */
void hunch_answer_area_delay_cover (HunchAnswerArea *self, guint delay_ms);
void hunch_answer_area_cheer (HunchAnswerArea *self, guint delay_ms);

G_END_DECLS
