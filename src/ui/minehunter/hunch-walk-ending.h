/* What the end of a Hunt has beyond its score: the steps against par and their medal, or in a level
 * the deduction that was missed. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

/* The medal. It is hidden if there is none. */
#define HUNCH_TYPE_WALK_ENDING (hunch_walk_ending_get_type ())
G_DECLARE_FINAL_TYPE (HunchWalkEnding, hunch_walk_ending, HUNCH, WALK_ENDING, HunchSessionView)

/* The words of any ending of Minehunter, with these added. */
void hunch_walk_describe_ending (HunchSession *session, HunchPassage *passage);

G_END_DECLS
