/* The terrain of a designed field, in the colours of the brush's land. */

#pragma once

#include "ui/minehunter/pixel/hunch-sprites.h"

G_BEGIN_DECLS

/* Opaque. @brinks are the sides on which the gap meets a cell. */
void
hunch_draw_gap (const HunchBrush *brush, guint column, guint row, HunchSides brinks, int x, int y);

/* What stands on a cell, over its ground. @brinks are the sides on which it meets a gap. */
void
hunch_draw_fixture (const HunchBrush *brush, HunchGround ground, HunchSides brinks, int x, int y);
/* The part of a cliff or a ladder that reaches into the cell below it. */
void hunch_draw_cliff_foot (const HunchBrush *brush, HunchGround ground_above, int x, int y);

G_END_DECLS
