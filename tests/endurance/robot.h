/* Works the keyboard and the pointer through XTEST, for the windows of this process.
 * Each call returns once its events are waiting for GTK. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  int x;
  int y;
} ScreenPoint;

/* @accelerator is as for gtk_accelerator_parse(). */
void robot_hold_key (const char *accelerator, gboolean down);
void robot_press_key (const char *accelerator);
/* Whatever it types in the current layout. */
void robot_press_keycode (guint keycode);
/* While this is on, a held key repeats at once. */
void robot_set_key_repeat (gboolean on);

/* The point that lies the fractions @across and @down into the widget. */
ScreenPoint robot_locate (GtkWidget *widget, double across, double down);
/* Whether all of it is on the screen. */
gboolean robot_can_reach (GtkWindow *window);
void robot_move (ScreenPoint point);
void robot_hold_button (guint button, gboolean down);
void robot_click (guint button);

/* As 0xRRGGBB. */
gulong robot_read_pixel (ScreenPoint point);

/* Also brings the window back to the corner of the screen. */
void robot_resize (GtkWindow *window, int width, int height);

/* Runs the main loop. */
void robot_wait (guint ms);
/* Runs it just until the events that were sent have been handled, with no time for a frame. */
void robot_wait_for_events (void);
