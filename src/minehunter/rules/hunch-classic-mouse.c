#include "minehunter/rules/hunch-classic-mouse.h"

static const struct
{
  HunchMouseState from;
  HunchMouseEvent event;
  HunchMouseState to;
  HunchMouseRequest request;
} transitions[] = {
  { HUNCH_MOUSE_STATE_IDLE, HUNCH_MOUSE_LEFT_PRESS, HUNCH_MOUSE_STATE_LEFT },
  { HUNCH_MOUSE_STATE_IDLE, HUNCH_MOUSE_RIGHT_PRESS, HUNCH_MOUSE_STATE_RIGHT,
    HUNCH_MOUSE_ASKS_FLAG },
  { HUNCH_MOUSE_STATE_LEFT, HUNCH_MOUSE_LEFT_RELEASE, HUNCH_MOUSE_STATE_IDLE,
    HUNCH_MOUSE_ASKS_OPEN },
  { HUNCH_MOUSE_STATE_LEFT, HUNCH_MOUSE_RIGHT_PRESS, HUNCH_MOUSE_STATE_BOTH },
  { HUNCH_MOUSE_STATE_RIGHT, HUNCH_MOUSE_LEFT_PRESS, HUNCH_MOUSE_STATE_BOTH },
  { HUNCH_MOUSE_STATE_RIGHT, HUNCH_MOUSE_RIGHT_RELEASE, HUNCH_MOUSE_STATE_IDLE },
  { HUNCH_MOUSE_STATE_BOTH, HUNCH_MOUSE_LEFT_RELEASE, HUNCH_MOUSE_STATE_RIGHT,
    HUNCH_MOUSE_ASKS_CHORD },
  { HUNCH_MOUSE_STATE_BOTH, HUNCH_MOUSE_RIGHT_RELEASE, HUNCH_MOUSE_STATE_SPENT,
    HUNCH_MOUSE_ASKS_CHORD },
  { HUNCH_MOUSE_STATE_SPENT, HUNCH_MOUSE_LEFT_RELEASE, HUNCH_MOUSE_STATE_IDLE },
  { HUNCH_MOUSE_STATE_SPENT, HUNCH_MOUSE_RIGHT_PRESS, HUNCH_MOUSE_STATE_BOTH },
};

/* An event that the table does not list is ignored. */
static HunchMouseRequest
change_state (HunchClassicMouse *self, HunchMouseEvent event)
{
  for (gsize i = 0; i < G_N_ELEMENTS (transitions); i++)
    if (transitions[i].from == self->state && transitions[i].event == event)
      {
        self->state = transitions[i].to;
        return transitions[i].request;
      }

  return HUNCH_MOUSE_ASKS_NOTHING;
}

static HunchMouseRequest
use_left_or_right (HunchClassicMouse *self, HunchMouseEvent event, gboolean is_covered)
{
  HunchMouseRequest request = change_state (self, event);

  switch (request)
    {
    case HUNCH_MOUSE_ASKS_OPEN:
      self->clicks.left++;
      break;
    case HUNCH_MOUSE_ASKS_FLAG:
      self->clicks.right++;
      self->right_was_idle = !is_covered;
      break;
    case HUNCH_MOUSE_ASKS_CHORD:
      self->clicks.chords += self->cell != HUNCH_NO_CELL;
      self->clicks.right -= self->right_was_idle;
      self->right_was_idle = FALSE;
      break;
    case HUNCH_MOUSE_ASKS_NOTHING:
      self->right_was_idle &= self->state != HUNCH_MOUSE_STATE_IDLE;
      break;
    }

  return request;
}

HunchMouseRequest
hunch_classic_mouse_feed (HunchClassicMouse *self,
                          HunchMouseEvent event,
                          guint cell,
                          gboolean is_covered)
{
  HunchMouseRequest request = HUNCH_MOUSE_ASKS_NOTHING;

  self->cell = cell;
  switch (event)
    {
    case HUNCH_MOUSE_CANCEL:
      *self = (HunchClassicMouse){ .clicks = self->clicks };
      break;
    case HUNCH_MOUSE_MIDDLE_PRESS:
      self->middle_is_down = TRUE;
      break;
    case HUNCH_MOUSE_MIDDLE_RELEASE:
      if (self->middle_is_down)
        request = HUNCH_MOUSE_ASKS_CHORD;
      self->clicks.chords += self->middle_is_down;
      self->middle_is_down = FALSE;
      break;
    default:
      request = use_left_or_right (self, event, is_covered);
    }

  return cell != HUNCH_NO_CELL ? request : HUNCH_MOUSE_ASKS_NOTHING;
}

guint
hunch_classic_mouse_list_held (const HunchClassicMouse *self,
                               const HunchFieldSize *size,
                               guint cells[HUNCH_MAX_NEIGHBORS + 1])
{
  gboolean holds_block = self->middle_is_down || self->state == HUNCH_MOUSE_STATE_BOTH;

  if (self->cell == HUNCH_NO_CELL || !(holds_block || self->state == HUNCH_MOUSE_STATE_LEFT))
    return 0;

  cells[0] = self->cell;
  return 1 + (holds_block ? hunch_field_size_list_neighbors (size, self->cell, cells + 1) : 0);
}
