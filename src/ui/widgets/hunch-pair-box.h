/* Two children of equal size that grow with their room: side by side, or one above the other
 * where that room is narrow. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PAIR_BOX (hunch_pair_box_get_type ())
G_DECLARE_FINAL_TYPE (HunchPairBox, hunch_pair_box, HUNCH, PAIR_BOX, HunchContainer)

G_END_DECLS
