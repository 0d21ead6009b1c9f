/* The names of cells, and what is said of moves. Free each result that is not const. */

#pragma once

#include "ui/feedback/hunch-game-text.h"
#include "ui/minehunter/hunch-cell-look.h"

G_BEGIN_DECLS

/* "Row 2, column 5: covered". It tells a number only if the look shows it. */
char *hunch_field_name_cell (const HunchFieldSize *size, guint cell, const HunchCellLook *look);

/* The hunter's cell and those around it. @notes may be NULL. */
char *hunch_field_describe_surroundings (HunchMinehunterGame *game, const HunchFieldNotes *notes);

/* NULL where there is nothing to say. */
char *hunch_field_describe_refusal (HunchMineResult result);

char *hunch_field_describe_flags_left (int n_flags);
/* What is left to do. Empty once the game is over. */
char *hunch_field_describe_task (HunchMinehunterGame *game);

/* For a HunchGameText. */
void hunch_minehunter_describe_move (HunchGame *game,
                                     gconstpointer played,
                                     guint n_uncovered,
                                     HunchPassage *passage);
void hunch_minehunter_describe_refusal (HunchGame *game, guint result, HunchPassage *passage);
void hunch_minehunter_describe_ending (HunchSession *session, HunchPassage *passage);

G_END_DECLS
