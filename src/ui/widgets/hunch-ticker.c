#include "ui/widgets/hunch-ticker.h"

#include <adwaita.h>

/* The first frame has no frame before it to be timed from. */
#define FIRST_FRAME_LENGTH (G_USEC_PER_SEC / 60)

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  HunchTicker *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 length = self->last_frame_time == 0 ? FIRST_FRAME_LENGTH : now - self->last_frame_time;

  self->last_frame_time = now;
  if (self->advance (self->data, (double) length / G_USEC_PER_SEC))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

gboolean
hunch_ticker_start (HunchTicker *self)
{
  if (!gtk_widget_get_mapped (self->widget) || !adw_get_enable_animations (self->widget))
    return FALSE;

  if (self->tick_id == 0)
    {
      self->last_frame_time = 0;
      self->tick_id = gtk_widget_add_tick_callback (self->widget, on_tick, self, NULL);
    }

  return TRUE;
}
