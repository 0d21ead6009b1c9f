/* Lays its children out in centred lines, as many as the width calls for. */

#pragma once

#include "ui/widgets/hunch-container.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_WRAP_BOX (hunch_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (HunchWrapBox, hunch_wrap_box, HUNCH, WRAP_BOX, HunchContainer)

G_END_DECLS
