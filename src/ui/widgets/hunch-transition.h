/* A value that runs from 0 to 1 and redraws its widget, or jumps there if animations are off. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* All zeros is a transition that has ended. */
typedef struct
{
  AdwAnimation *animation;
} HunchTransition;

/* Slows down towards the end. */
void hunch_transition_play (HunchTransition *self, GtkWidget *widget, guint duration_ms);
/* Stays at 0 during the delay, then runs at one speed. */
void hunch_transition_play_evenly (HunchTransition *self,
                                   GtkWidget *widget,
                                   guint delay_ms,
                                   guint duration_ms);
double hunch_transition_get_value (const HunchTransition *self);
/* Jumps to the end. Also for the widget's dispose. */
void hunch_transition_clear (HunchTransition *self);

G_END_DECLS
