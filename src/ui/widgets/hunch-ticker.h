/* Keeps a widget's frames coming for as long as something in it moves, and no longer. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Set the first three, and leave the rest zero. It must last as long as the widget. */
typedef struct
{
  GtkWidget *widget;
  /* Returns whether there is more to come. */
  gboolean (*advance) (gpointer data, double seconds);
  gpointer data;

  guint tick_id;
  gint64 last_frame_time;
} HunchTicker;

/* FALSE if nothing is to be animated: the widget is not shown, or animations are off. */
gboolean hunch_ticker_start (HunchTicker *self);

G_END_DECLS
