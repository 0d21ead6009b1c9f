#include "ui/widgets/hunch-transition.h"

static void
redraw (double value, gpointer widget)
{
  if (value >= 0)
    gtk_widget_queue_draw (widget);
}

static void
play (HunchTransition *self, GtkWidget *widget, guint delay_ms, guint duration_ms, AdwEasing easing)
{
  hunch_transition_clear (self);
  /* The value is below zero during the delay. */
  self->animation =
      adw_timed_animation_new (widget, -(double) delay_ms / duration_ms, 1, delay_ms + duration_ms,
                               adw_callback_animation_target_new (redraw, widget, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), easing);
  adw_animation_play (self->animation);
}

void
hunch_transition_play (HunchTransition *self, GtkWidget *widget, guint duration_ms)
{
  play (self, widget, 0, duration_ms, ADW_EASE_OUT_CUBIC);
}

void
hunch_transition_play_evenly (HunchTransition *self,
                              GtkWidget *widget,
                              guint delay_ms,
                              guint duration_ms)
{
  play (self, widget, delay_ms, duration_ms, ADW_LINEAR);
}

double
hunch_transition_get_value (const HunchTransition *self)
{
  return self->animation == NULL ? 1 : MAX (0, adw_animation_get_value (self->animation));
}

void
hunch_transition_clear (HunchTransition *self)
{
  if (self->animation != NULL)
    adw_animation_skip (self->animation);
  g_clear_object (&self->animation);
}
