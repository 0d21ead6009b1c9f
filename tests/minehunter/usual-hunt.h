#pragma once

#include "minehunter/hunch-minehunter-settings.h"

#define USUAL_HUNT ((HunchMinehunterSettings){ .size = { 8, 8, 8 }, .style = HUNCH_STYLE_HUNT })
