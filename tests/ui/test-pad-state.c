/* What a game pad's events come to. Needs no display and no pad. */

#include "ui/pad/hunch-pad-state.h"

#include <linux/input-event-codes.h>

#define assert_held(state, expected)                                                               \
  g_assert_cmphex (hunch_pad_state_get_held (state), ==, expected)

static void
test_trembling_stick_is_one_press (void)
{
  HunchPadState state = { 0 };

  hunch_pad_state_set_axis (&state, ABS_X, 0.5);
  assert_held (&state, 0);
  hunch_pad_state_set_axis (&state, ABS_X, 0.65);
  hunch_pad_state_set_axis (&state, ABS_X, 0.5);
  assert_held (&state, 1U << HUNCH_PAD_RIGHT);
  hunch_pad_state_set_axis (&state, ABS_X, 0.2);
  assert_held (&state, 0);
}

static void
test_slanting_stick_is_one_direction (void)
{
  HunchPadState state = { 0 };

  hunch_pad_state_set_axis (&state, ABS_Y, -0.7);
  hunch_pad_state_set_axis (&state, ABS_X, -0.72);
  assert_held (&state, 1U << HUNCH_PAD_UP);
  hunch_pad_state_set_axis (&state, ABS_Y, 0);
  assert_held (&state, 1U << HUNCH_PAD_LEFT);
}

static void
test_hat_and_buttons (void)
{
  HunchPadState state = { 0 };

  hunch_pad_state_set_button (&state, BTN_SOUTH, TRUE);
  hunch_pad_state_set_button (&state, BTN_MODE, TRUE);
  hunch_pad_state_set_axis (&state, ABS_RX, 1);
  hunch_pad_state_set_axis (&state, ABS_HAT0Y, -1);
  hunch_pad_state_set_axis (&state, ABS_HAT0Y, 1);
  assert_held (&state, 1U << HUNCH_PAD_A | 1U << HUNCH_PAD_DOWN);
  hunch_pad_state_set_button (&state, BTN_SOUTH, FALSE);
  hunch_pad_state_set_axis (&state, ABS_HAT0Y, 0);
  assert_held (&state, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pad-state/trembling-stick-is-one-press", test_trembling_stick_is_one_press);
  g_test_add_func ("/pad-state/slanting-stick-is-one-direction",
                   test_slanting_stick_is_one_direction);
  g_test_add_func ("/pad-state/hat-and-buttons", test_hat_and_buttons);
  return g_test_run ();
}
