/* Shared by the files that make up the monkey. */

#pragma once

#include "monkey.h"

#define MAX_WINDOW_WIDTH 1280
#define MAX_WINDOW_HEIGHT 1024

#define PICK(self, array) ((array)[below ((self), G_N_ELEMENTS (array))])

typedef enum
{
  AIM_AT_CONTROL,
  AIM_AT_DRAG_SOURCE,
} Aim;

static inline guint
below (Monkey *self, guint bound)
{
  return hunch_random_below (&self->random, bound);
}

static inline gboolean
one_in (Monkey *self, guint n)
{
  return below (self, n) == 0;
}

gboolean monkey_is_due_elsewhere (Monkey *self);
/* Opens the next of all the pages, dialogs and courses. */
void monkey_move_on (Monkey *self);

/* Moves the pointer onto a widget of that kind, or now and then anywhere, and says where. */
const char *monkey_aim (Monkey *self, Aim aim);
