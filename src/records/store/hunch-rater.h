/* Works out the skill and luck of finished games in a thread, and adds them to the history. */

#pragma once

#include "records/store/hunch-history.h"

G_BEGIN_DECLS

typedef struct HunchRater HunchRater;

/* Is called in the rater's thread, when it has added ratings and has no more to do. */
typedef void (*HunchRatedFunc) (gpointer user_data);

HunchRater *hunch_rater_new (HunchHistory *history, HunchRatedFunc rated, gpointer user_data);
/* Stops at once. A game that was not rated yet can be rated another time. */
void hunch_rater_free (HunchRater *self);

/* Each game is rated once, however often it is asked for. */
void hunch_rater_rate (HunchRater *self, const char *id);
/* The same after a moment, which leaves the processor to the game's ending. */
void hunch_rater_rate_soon (HunchRater *self, const char *id);

G_END_DECLS
