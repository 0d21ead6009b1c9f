/* What can be wrong with a board or a replay. One fault has the same words in every format. */

#pragma once

#include "minehunter/rules/hunch-field.h"
#include "records/formats/hunch-records-error.h"

G_BEGIN_DECLS

#define HUNCH_MAX_FILE_MEBIBYTES 16
#define HUNCH_MAX_FILE_BYTES ((gsize) HUNCH_MAX_FILE_MEBIBYTES * 1024 * 1024)
/* Ten times what the largest field takes. A click is a press and a release. */
#define HUNCH_MAX_RECORDED_CLICKS 50000

typedef enum
{
  HUNCH_FILE_SOUND,
  HUNCH_FILE_EMPTY,
  HUNCH_FILE_FOREIGN,
  HUNCH_FILE_CUT_OFF,
  HUNCH_FILE_DAMAGED,
  HUNCH_FILE_WRONG_MINES,
  HUNCH_FILE_WRONG_RESULT,
  HUNCH_FILE_UNKNOWN_VERSION,
  HUNCH_FILE_OTHER_RULES,
  HUNCH_FILE_TOO_LONG,
  HUNCH_FILE_SIDE_PAST_LIMITS,
  HUNCH_FILE_NOTHING_TO_PLAY,
} HunchFileFault;

/* Why no game can be played at @size, if none can. */
HunchFileFault hunch_file_fault_for_size (const HunchFieldSize *size);

/* Sets @error in HUNCH_RECORDS_ERROR, and returns FALSE. */
gboolean hunch_file_fault_report (HunchFileFault fault, GError **error);

G_END_DECLS
