/* What is said of a level, in either game. */

#pragma once

#include "ui/feedback/hunch-game-text.h"

G_BEGIN_DECLS

/* Puts the level's own words in place of those of an ordinary win. */
void hunch_level_describe_ending (HunchSession *session, HunchPassage *passage);

/* Such as "Steps: 31, par: 40". */
char *hunch_describe_steps (guint n_steps, guint par);

G_END_DECLS
