/* The two players of a match, with what each has scored. */

#pragma once

#include <gtk/gtk.h>

#include "play/hunch-match.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_SCOREBOARD (hunch_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (HunchScoreboard, hunch_scoreboard, HUNCH, SCOREBOARD, GtkGrid)

/* Hidden while @match is NULL. */
void hunch_scoreboard_set_match (HunchScoreboard *self, HunchMatch *match);

G_END_DECLS
