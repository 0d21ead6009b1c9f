/* The tips of a first game, in words. */

#pragma once

#include "play/hunch-guide.h"

G_BEGIN_DECLS

/* NULL if there is no tip. */
char *hunch_describe_tip (HunchGuide *guide, HunchGame *game);

G_END_DECLS
