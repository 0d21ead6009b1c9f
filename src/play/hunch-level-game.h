/* The games that levels are played as. */

#pragma once

#include "records/formats/hunch-courses.h"
#include "records/store/hunch-records.h"

G_BEGIN_DECLS

/* A new game of Mastermind with those rows given, which is no level yet. */
HunchGame *hunch_level_game_new_for_rows (const HunchGivenRows *rows);

/* A new game at one of the level's positions. */
HunchGame *hunch_level_game_new (const HunchCourseLevel *level, guint position);

/* A new reference to the level's game under way if there is one, otherwise a new game. */
HunchGame *hunch_level_game_open (HunchRecords *records, const HunchCourseLevel *level);

/* NULL if @game is no level, or one that is no longer built in. */
const HunchCourseLevel *hunch_level_game_get_level (HunchGame *game);

G_END_DECLS
