/* What every search for a guess is given, and gives back. */

#pragma once

#include <gio/gio.h>

#include "mastermind/rules/hunch-secret-finder.h"

G_BEGIN_DECLS

#define HUNCH_UNLIMITED_TRIES G_MAXUINT

#define HUNCH_CODE_SOLVER_ERROR (hunch_code_solver_error_quark ())
GQuark hunch_code_solver_error_quark (void);

typedef enum
{
  /* No code fits the pins. The only other error is G_IO_ERROR_CANCELLED. */
  HUNCH_CODE_SOLVER_ERROR_CONTRADICTION,
} HunchCodeSolverError;

/* How a caller follows and stops a long call. The monitor and each of its members may be NULL. */
typedef struct
{
  GCancellable *cancellable;
  /* Called on the calling thread, with a fraction from 0 to 1 that never falls. */
  void (*progress) (double fraction, gpointer user_data);
  gpointer user_data;
} HunchCodeMonitor;

/* Where a guess leads, if the best play follows it. */
typedef struct
{
  HunchCode guess;
  /* The mean number of guesses until the game ends, this one included. */
  double expected;
  /* The chance of finishing within the tries left; negative where it is not known. */
  double win_chance;
  /* Whether the figures are proven and, for advice, no guess is better. */
  gboolean exact;
} HunchCodeOutlook;

G_END_DECLS
