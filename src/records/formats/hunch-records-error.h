/* What can be wrong with a file or a puzzle code. The messages are fit to be shown. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define HUNCH_RECORDS_ERROR (hunch_records_error_quark ())

typedef enum
{
  /* A file that is cut off or altered, or a code with a typo. */
  HUNCH_RECORDS_ERROR_DAMAGED,
  HUNCH_RECORDS_ERROR_NEWER_VERSION,
  HUNCH_RECORDS_ERROR_NOT_A_CODE,
  HUNCH_RECORDS_ERROR_CUT_OFF,
  HUNCH_RECORDS_ERROR_SEED_ONLY,
  HUNCH_RECORDS_ERROR_PAST_LIMITS,
  /* The game has no hidden layout that a code could hold. */
  HUNCH_RECORDS_ERROR_NO_LAYOUT,
  /* The text holds two different puzzles. */
  HUNCH_RECORDS_ERROR_AMBIGUOUS,
  HUNCH_RECORDS_ERROR_FOREIGN_FILE,
  /* A daily puzzle of a day to come. */
  HUNCH_RECORDS_ERROR_TOO_EARLY,
} HunchRecordsError;

GQuark hunch_records_error_quark (void);

G_END_DECLS
