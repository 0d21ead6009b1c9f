/* Mastermind's parts of the pages that both games share. */

#pragma once

#include "ui/play/hunch-game-views.h"

G_BEGIN_DECLS

extern const HunchGameViews hunch_mastermind_views;

G_END_DECLS
