/* The heading of an ending or of a pause: the hunter as he feels, and pixel capitals. */

#pragma once

#include "ui/play/hunch-session-view.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_BANNER (hunch_minehunter_banner_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterBanner,
                      hunch_minehunter_banner,
                      HUNCH,
                      MINEHUNTER_BANNER,
                      HunchSessionView)

G_END_DECLS
