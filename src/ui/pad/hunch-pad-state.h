/* What is held on one game pad, worked out from the kernel's codes for its buttons and axes. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  /* The cross or the left stick. */
  HUNCH_PAD_LEFT,
  HUNCH_PAD_RIGHT,
  HUNCH_PAD_UP,
  HUNCH_PAD_DOWN,
  /* The four on the right, by where an Xbox pad has them: below, right, left and above. */
  HUNCH_PAD_A,
  HUNCH_PAD_B,
  HUNCH_PAD_X,
  HUNCH_PAD_Y,
  HUNCH_PAD_LEFT_SHOULDER,
  HUNCH_PAD_RIGHT_SHOULDER,
  HUNCH_PAD_SELECT,
  HUNCH_PAD_START,
  HUNCH_PAD_N_BUTTONS,
} HunchPadButton;

/* Starts as all zeros. */
typedef struct
{
  /* Each has a bit for each HunchPadButton. */
  guint buttons;
  guint stick;
  double stick_x;
  double stick_y;
} HunchPadState;

void hunch_pad_state_set_button (HunchPadState *self, guint code, gboolean down);
/* @value runs from -1 to 1. */
void hunch_pad_state_set_axis (HunchPadState *self, guint code, double value);

/* A bit for each HunchPadButton. */
guint hunch_pad_state_get_held (const HunchPadState *self);

G_END_DECLS
