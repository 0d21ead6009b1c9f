/* The times that an animation and its sound must agree on. */

#pragma once

/* From a guess to its first pin, and from each pin to the next. */
#define HUNCH_PIN_INTERVAL_MS 110
