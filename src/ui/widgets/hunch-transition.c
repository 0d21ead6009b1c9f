#include "ui/widgets/hunch-transition.h"

static void
redraw (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

void
hunch_transition_play (HunchTransition *self, GtkWidget *widget, guint duration_ms)
{
  hunch_transition_clear (self);
  self->animation = adw_timed_animation_new (
      widget, 0, 1, duration_ms, adw_callback_animation_target_new (redraw, widget, NULL));
  adw_animation_play (self->animation);
}

double
hunch_transition_get_value (const HunchTransition *self)
{
  return self->animation == NULL ? 1 : adw_animation_get_value (self->animation);
}

void
hunch_transition_clear (HunchTransition *self)
{
  if (self->animation != NULL)
    adw_animation_skip (self->animation);
  g_clear_object (&self->animation);
}
