#include "ui/pad/hunch-pad-state.h"

#include <linux/input-event-codes.h>

/* Two thresholds, so that a stick which trembles at one of them is one press. */
#define STICK_PRESSED 0.6
#define STICK_RELEASED 0.35

static const guint button_codes[HUNCH_PAD_N_BUTTONS] = {
  [HUNCH_PAD_LEFT] = BTN_DPAD_LEFT,   [HUNCH_PAD_RIGHT] = BTN_DPAD_RIGHT,
  [HUNCH_PAD_UP] = BTN_DPAD_UP,       [HUNCH_PAD_DOWN] = BTN_DPAD_DOWN,
  [HUNCH_PAD_A] = BTN_SOUTH,          [HUNCH_PAD_B] = BTN_EAST,
  [HUNCH_PAD_X] = BTN_WEST,           [HUNCH_PAD_Y] = BTN_NORTH,
  [HUNCH_PAD_LEFT_SHOULDER] = BTN_TL, [HUNCH_PAD_RIGHT_SHOULDER] = BTN_TR,
  [HUNCH_PAD_SELECT] = BTN_SELECT,    [HUNCH_PAD_START] = BTN_START,
};

void
hunch_pad_state_set_button (HunchPadState *self, guint code, gboolean down)
{
  for (guint button = 0; button < HUNCH_PAD_N_BUTTONS; button++)
    if (button_codes[button] == code)
      self->buttons = down ? self->buttons | 1U << button : self->buttons & ~(1U << button);
}

/* A stick holds one direction at a time, or a slanting push would take two steps. */
static void
read_stick (HunchPadState *self)
{
  const double tilts[] = {
    [HUNCH_PAD_LEFT] = -self->stick_x,
    [HUNCH_PAD_RIGHT] = self->stick_x,
    [HUNCH_PAD_UP] = -self->stick_y,
    [HUNCH_PAD_DOWN] = self->stick_y,
  };
  guint furthest = 0;

  for (guint direction = 0; direction < G_N_ELEMENTS (tilts); direction++)
    {
      if (self->stick == 1U << direction && tilts[direction] > STICK_RELEASED)
        return;
      if (tilts[direction] > tilts[furthest])
        furthest = direction;
    }

  self->stick = tilts[furthest] > STICK_PRESSED ? 1U << furthest : 0;
}

void
hunch_pad_state_set_axis (HunchPadState *self, guint code, double value)
{
  switch (code)
    {
    case ABS_X:
      self->stick_x = value;
      break;
    case ABS_Y:
      self->stick_y = value;
      break;
    /* The cross of a pad that libmanette does not know. */
    case ABS_HAT0X:
      hunch_pad_state_set_button (self, BTN_DPAD_LEFT, value < 0);
      hunch_pad_state_set_button (self, BTN_DPAD_RIGHT, value > 0);
      break;
    case ABS_HAT0Y:
      hunch_pad_state_set_button (self, BTN_DPAD_UP, value < 0);
      hunch_pad_state_set_button (self, BTN_DPAD_DOWN, value > 0);
      break;
    default:
      break;
    }

  read_stick (self);
}

guint
hunch_pad_state_get_held (const HunchPadState *self)
{
  return self->buttons | self->stick;
}
