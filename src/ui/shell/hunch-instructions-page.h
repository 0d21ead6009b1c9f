/* How to play: a topic for each game, and one for what they share. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_INSTRUCTIONS_PAGE (hunch_instructions_page_get_type ())
G_DECLARE_FINAL_TYPE (HunchInstructionsPage,
                      hunch_instructions_page,
                      HUNCH,
                      INSTRUCTIONS_PAGE,
                      AdwBin)

/* @topic is a game's name. */
void hunch_instructions_page_show_topic (HunchInstructionsPage *self, const char *topic);

G_END_DECLS
