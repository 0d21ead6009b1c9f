#include "records/formats/minesweeper/hunch-file-fault.h"

#include <glib/gi18n.h>

static const struct
{
  HunchRecordsError code;
  const char *message;
} faults[] = {
  [HUNCH_FILE_EMPTY] = { HUNCH_RECORDS_ERROR_CUT_OFF, N_ ("This file is empty.") },
  [HUNCH_FILE_FOREIGN] = { HUNCH_RECORDS_ERROR_FOREIGN_FILE,
                           N_ ("This is not a Minesweeper board or replay. Hunch opens .mbf, .mine, .avf, .rmv and .evf files.") },
  [HUNCH_FILE_CUT_OFF] = { HUNCH_RECORDS_ERROR_CUT_OFF, N_ ("This file is cut off.") },
  [HUNCH_FILE_DAMAGED] = { HUNCH_RECORDS_ERROR_DAMAGED, N_ ("This file is damaged.") },
  [HUNCH_FILE_WRONG_MINES] = { HUNCH_RECORDS_ERROR_DAMAGED,
                               N_ ("The mines in this file do not fit its board.") },
  [HUNCH_FILE_WRONG_RESULT] = { HUNCH_RECORDS_ERROR_DAMAGED,
                                N_ ("The moves in this replay do not lead to its result.") },
  [HUNCH_FILE_UNKNOWN_VERSION] = { HUNCH_RECORDS_ERROR_NEWER_VERSION,
                                   N_ ("This replay is in a newer format than Hunch can read.") },
  [HUNCH_FILE_OTHER_RULES] = { HUNCH_RECORDS_ERROR_FOREIGN_FILE,
                               N_ ("This replay is of a variant with other rules.") },
  [HUNCH_FILE_NOTHING_TO_PLAY] = { HUNCH_RECORDS_ERROR_PAST_LIMITS,
                                   N_ ("A field needs at least one mine and one safe cell") },
};

HunchFileFault
hunch_file_fault_for_size (const HunchFieldSize *size)
{
  if (!hunch_field_size_is_playable (&(HunchFieldSize){ size->width, size->height, 1 }))
    return HUNCH_FILE_SIDE_PAST_LIMITS;

  return hunch_field_size_is_playable (size) ? HUNCH_FILE_SOUND : HUNCH_FILE_NOTHING_TO_PLAY;
}

gboolean
hunch_file_fault_report (HunchFileFault fault, GError **error)
{
  g_return_val_if_fail (fault != HUNCH_FILE_SOUND, FALSE);

  if (fault == HUNCH_FILE_TOO_LONG)
    g_set_error (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_PAST_LIMITS,
                 /* Translators: the numbers are 16 and 50000. */
                 _ ("This file is past the limits of %d MiB and %d clicks."),
                 HUNCH_MAX_FILE_MEBIBYTES, HUNCH_MAX_RECORDED_CLICKS);
  else if (fault == HUNCH_FILE_SIDE_PAST_LIMITS)
    g_set_error (
        error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_PAST_LIMITS,
        _ ("This puzzle is past the limits: each side of a field has from %d to %d cells."),
        HUNCH_MIN_SIDE, HUNCH_MAX_SIDE);
  else
    g_set_error_literal (error, HUNCH_RECORDS_ERROR, faults[fault].code, _ (faults[fault].message));

  return FALSE;
}
