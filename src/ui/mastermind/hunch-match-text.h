/* A match for two players in words. The names in them are plain text. */

#pragma once

#include "play/hunch-match.h"

G_BEGIN_DECLS

/* "Player 1", for one who gave no name. */
const char *hunch_match_get_default_name (guint player);
const char *hunch_match_describe_player (HunchMatch *match, guint player);
/* "Ada: 5, Ben: 3" */
char *hunch_match_describe_scores (HunchMatch *match);
/* "Round 1 of 4" */
char *hunch_match_describe_round (HunchMatch *match);
/* Who is to do what now, or who has won. */
char *hunch_match_describe_stage (HunchMatch *match);
/* Of the round that has just been played. Returns the heading. */
char *hunch_match_describe_last_round (HunchMatch *match, char **details);

G_END_DECLS
