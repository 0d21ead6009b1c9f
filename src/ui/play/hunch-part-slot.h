/* A place in a session view for one part at a time, which a binding chooses. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

/* Property, write-only: part, the name of a type of HunchSessionView. */
#define HUNCH_TYPE_PART_SLOT (hunch_part_slot_get_type ())
G_DECLARE_FINAL_TYPE (HunchPartSlot, hunch_part_slot, HUNCH, PART_SLOT, AdwBin)

G_END_DECLS
