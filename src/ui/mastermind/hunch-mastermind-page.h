/* Mastermind, from its start screen to its review. */

#pragma once

#include "ui/play/hunch-game-page.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MASTERMIND_PAGE (hunch_mastermind_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchMastermindPage,
                      hunch_mastermind_page,
                      HUNCH,
                      MASTERMIND_PAGE,
                      HunchGamePage)

G_END_DECLS
