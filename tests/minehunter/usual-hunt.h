#pragma once

#include "minehunter/rules/hunch-minehunter-settings.h"

#define USUAL_HUNT ((HunchMinehunterSettings){ .size = { 8, 8, 8 }, .style = HUNCH_STYLE_HUNT })
