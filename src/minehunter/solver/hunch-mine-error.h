/* The ways in which the mine solvers can fail, other than by being cancelled. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define HUNCH_MINE_ERROR (hunch_mine_error_quark ())

typedef enum
{
  /* Text that is no size or position, or one past the limits. */
  HUNCH_MINE_ERROR_INVALID_TEXT,
  /* No layout of mines fits the position. */
  HUNCH_MINE_ERROR_CONTRADICTION,
  /* No field without guesses was found. */
  HUNCH_MINE_ERROR_TOO_DENSE,
  /* No layout was found, though one may fit. */
  HUNCH_MINE_ERROR_TOO_TANGLED,
} HunchMineError;

GQuark hunch_mine_error_quark (void);

G_END_DECLS
