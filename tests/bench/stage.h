/* The real window with a stopwatch on its frame clock. */

#pragma once

#include "samples.h"
#include "ui/shell/hunch-window.h"

typedef struct
{
  HunchWindow *window;
  /* The milliseconds that each frame took, from its start until it was sent to the X server. */
  Samples *frames;
  gint64 frame_start;
  gint64 frame_end;
  guint n_inputs;
} Stage;

/* Maximises the window, and waits until it is at rest. */
void stage_init (Stage *self, HunchWindow *window);

/* Does not wait for a frame. */
void stage_start_game (Stage *self, HunchGame *game);
/* The first of its type that is on show, or NULL. */
GtkWidget *stage_find (Stage *self, GType type);

/* Both return once the X server has the frame. The second waits for a key or a button first. */
void stage_wait_for_frame (Stage *self);
void stage_wait_for_response (Stage *self);
void stage_wait_for_rest (Stage *self);
