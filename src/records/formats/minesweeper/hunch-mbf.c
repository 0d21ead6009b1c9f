/* MBF, a bare board: width, height, the number of mines, and the place of each. */

#include "records/formats/minesweeper/hunch-recording.h"

void
hunch_mbf_read (HunchByteReader *file, HunchRecording *recording)
{
  guint width = hunch_byte_reader_take (file, 1);
  guint height = hunch_byte_reader_take (file, 1);
  guint n_mines = hunch_byte_reader_take (file, 2);

  /* There is no signature, so only the length tells a board from any other file. */
  hunch_byte_reader_check (file, hunch_byte_reader_count_left (file) <= (gsize) 2 * n_mines,
                           HUNCH_FILE_FOREIGN);
  hunch_recording_set_size (recording, width, height, n_mines);
  hunch_recording_take_mines (recording, file);
}
