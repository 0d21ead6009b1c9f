/* Minehunter's parts of the pages that both games share. */

#pragma once

#include "ui/play/hunch-game-views.h"

G_BEGIN_DECLS

extern const HunchGameViews hunch_minehunter_views;

G_END_DECLS
