/* The pegs that the coach speaks of: a row of holes for what it says of places, and beside that
 * the colours of which it says how often they occur. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/coach/hunch-code-facts.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_FACTS_PICTURE (hunch_facts_picture_get_type ())
G_DECLARE_FINAL_TYPE (HunchFactsPicture, hunch_facts_picture, HUNCH, FACTS_PICTURE, GtkWidget)

/* It hides itself if @facts say nothing. */
void hunch_facts_picture_show (HunchFactsPicture *self,
                               const HunchCodeRules *rules,
                               const HunchCodeFacts *facts);
void hunch_facts_picture_show_code (HunchFactsPicture *self,
                                    const HunchCodeRules *rules,
                                    const HunchCode *code);

G_END_DECLS
