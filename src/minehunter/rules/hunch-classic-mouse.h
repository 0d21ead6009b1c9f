/* The mouse of classic Minesweeper: what each press and release asks for, which cells look pressed
 * meanwhile, and how the clicks are counted. docs/minehunter.md has the rules as a table. */

#pragma once

#include "minehunter/rules/hunch-field.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_MOUSE_MOVE,
  HUNCH_MOUSE_LEFT_PRESS,
  HUNCH_MOUSE_LEFT_RELEASE,
  HUNCH_MOUSE_RIGHT_PRESS,
  HUNCH_MOUSE_RIGHT_RELEASE,
  HUNCH_MOUSE_MIDDLE_PRESS,
  HUNCH_MOUSE_MIDDLE_RELEASE,
  /* The buttons that are down are no longer the field's: their releases will do nothing. */
  HUNCH_MOUSE_CANCEL,
} HunchMouseEvent;

typedef enum
{
  HUNCH_MOUSE_ASKS_NOTHING,
  HUNCH_MOUSE_ASKS_OPEN,
  HUNCH_MOUSE_ASKS_FLAG,
  HUNCH_MOUSE_ASKS_CHORD,
} HunchMouseRequest;

/* Clicks count whether or not they change anything. */
typedef struct
{
  guint left;
  guint right;
  guint chords;
} HunchClickCounts;

typedef enum
{
  HUNCH_MOUSE_STATE_IDLE,
  HUNCH_MOUSE_STATE_LEFT,
  HUNCH_MOUSE_STATE_RIGHT,
  HUNCH_MOUSE_STATE_BOTH,
  /* The left button is still down after a chord. */
  HUNCH_MOUSE_STATE_SPENT,
} HunchMouseState;

/* Starts as all zeros. */
typedef struct
{
  HunchMouseState state;
  gboolean middle_is_down;
  /* The right button toggled no flag as it went down, so it may be the start of a chord. */
  gboolean right_was_idle;
  guint cell;
  HunchClickCounts clicks;
} HunchClassicMouse;

/* @cell is under the pointer at this event, or is HUNCH_NO_CELL off the field, where nothing is
 * asked for. @is_covered says whether it is a cell that a flag could be put on or taken off. */
HunchMouseRequest hunch_classic_mouse_feed (HunchClassicMouse *self,
                                            HunchMouseEvent event,
                                            guint cell,
                                            gboolean is_covered);

/* Lists the cells that the buttons hold down, whatever lies on them, and returns how many. */
guint hunch_classic_mouse_list_held (const HunchClassicMouse *self,
                                     const HunchFieldSize *size,
                                     guint cells[HUNCH_MAX_NEIGHBORS + 1]);

G_END_DECLS
