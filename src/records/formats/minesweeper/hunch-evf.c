/* Reads EVF, in versions 0 to 4. Programs disagree about its bit for question marks, and none that
 * writes the format offers them, so they are taken to be off. */

#include "records/formats/minesweeper/hunch-evf.h"

#include "records/formats/minesweeper/hunch-recording.h"

#define NEWEST_VERSION 4
/* There is no signature. A first byte from here on is likelier to be text than a version. */
#define FIRST_UNLIKELY_VERSION '\t'
#define CHECKSUM_BYTES 32

/* The codes of version 4 that are no HunchRecordedAct. */
enum
{
  CODE_END = 0,
  CODE_RESTARTED = 81,
  CODE_LOST = 83,
  CODE_ERROR = 99,
  CODE_FIRST_PICTURE = 100,
  CODE_LAST_PICTURE = 121,
  CODE_NUMBER_MEASURE = 200,
  CODE_TEXT_MEASURE = 201,
  CODE_PAUSE = 255,
};

static void
skip_texts (HunchByteReader *file, guint n_texts)
{
  for (guint i = 0; i < n_texts; i++)
    hunch_byte_reader_take_until (file, '\0');
}

static void
read_settings (HunchByteReader *file, HunchRecording *recording, guint version)
{
  guint height;
  guint width;

  hunch_byte_reader_skip (file, version >= 3 ? 1 : 0);
  height = hunch_byte_reader_take (file, 1);
  width = hunch_byte_reader_take (file, 1);
  hunch_recording_set_size (recording, width, height, hunch_byte_reader_take (file, 2));
  recording->cell_pixels = hunch_byte_reader_take (file, 1);
  hunch_recording_check_mode (recording, hunch_byte_reader_take (file, 2));
  /* The 3BV and the time, which follow from the board and the events. */
  hunch_byte_reader_skip (file, 2 + (version == 4 ? 4 : 3));
}

static void
read_texts (HunchByteReader *file, HunchRecording *recording, guint version, guint summary)
{
  /* Before the player: in version 4 the country and two dates; the program; and in version 4
   * perhaps a converter and an encoding. */
  hunch_byte_reader_skip (file, version == 4 ? 2 + 8 + 8 : 0);
  skip_texts (file, version == 4 && (summary & HUNCH_EVF_CONVERTED) ? 3 : 1);
  hunch_recording_set_player (recording, hunch_byte_reader_take_until (file, '\0'));

  /* A contest and an id; before version 4 two dates and the country; from version 2 a device. */
  skip_texts (file, version == 4 ? 2 : 5);
  if (version == 4)
    hunch_byte_reader_skip (file, hunch_byte_reader_take (file, 2));
  else if (version >= 2)
    skip_texts (file, 1);
}

static void
read_mines (HunchByteReader *file, HunchRecording *recording)
{
  const HunchFieldSize *size = &recording->size;
  guint byte = 0;

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    {
      if (cell % 8 == 0)
        byte = hunch_byte_reader_take (file, 1);
      if (byte & HUNCH_EVF_FIRST_BIT >> cell % 8)
        hunch_recording_lay_mine (recording, cell % size->width, cell / size->width);
    }
}

static void
read_whole_events (HunchByteReader *file, HunchRecording *recording)
{
  guint code;

  /* A fault reads as the end. */
  while ((code = hunch_byte_reader_take (file, 1)) != HUNCH_EVF_END_WITH_CHECKSUM)
    {
      HunchRecordedEvent event = { code };

      if (code == HUNCH_EVF_END_WITHOUT_CHECKSUM)
        return;

      event.time_ms = hunch_byte_reader_take (file, 3);
      event.x = hunch_byte_reader_take (file, 2);
      event.y = hunch_byte_reader_take (file, 2);
      hunch_recording_add_event (recording, event);
    }

  hunch_byte_reader_skip (file, CHECKSUM_BYTES);
}

/* These tell nothing that playing the game does not. */
static void
skip_remark (HunchByteReader *file, guint code)
{
  if (code >= CODE_FIRST_PICTURE && code <= CODE_LAST_PICTURE)
    hunch_byte_reader_skip (file, 2);
  else if (code == CODE_NUMBER_MEASURE)
    hunch_byte_reader_skip (file, 2 + sizeof (double));
  else if (code == CODE_TEXT_MEASURE)
    {
      hunch_byte_reader_skip (file, 2);
      skip_texts (file, 1);
    }
  else
    hunch_byte_reader_check (file,
                             (code >= CODE_RESTARTED && code <= CODE_LOST) || code == CODE_ERROR ||
                                 code == CODE_PAUSE,
                             HUNCH_FILE_DAMAGED);
}

/* In version 4 each time and place is the difference from the one before. */
static void
read_event_differences (HunchByteReader *file, HunchRecording *recording)
{
  HunchRecordedEvent event = { 0 };
  guint code;

  /* The names of the measures. */
  skip_texts (file, hunch_byte_reader_take (file, 2));
  while ((code = hunch_byte_reader_take (file, 1)) != CODE_END)
    {
      event.time_ms += hunch_byte_reader_take (file, code == CODE_PAUSE ? 2 : 1);
      if (code > HUNCH_RECORDED_MIDDLE_CHANGE)
        {
          skip_remark (file, code);
          continue;
        }

      event.act = code;
      event.x += hunch_byte_reader_take_int16 (file);
      event.y += hunch_byte_reader_take_int16 (file);
      hunch_recording_add_event (recording, event);
    }

  /* The checksum. */
  hunch_byte_reader_skip (file, hunch_byte_reader_take (file, 2));
}

void
hunch_evf_read (HunchByteReader *file, HunchRecording *recording)
{
  guint version = hunch_byte_reader_take (file, 1);
  guint summary;

  hunch_byte_reader_check (file, version < FIRST_UNLIKELY_VERSION, HUNCH_FILE_FOREIGN);
  hunch_byte_reader_check (file, version <= NEWEST_VERSION, HUNCH_FILE_UNKNOWN_VERSION);
  summary = hunch_byte_reader_take (file, 1);
  if (summary & HUNCH_EVF_WON)
    recording->stated_result = HUNCH_GAME_STATE_WON;

  read_settings (file, recording, version);
  read_texts (file, recording, version, summary);
  read_mines (file, recording);
  if (version == 4)
    read_event_differences (file, recording);
  else
    read_whole_events (file, recording);
}
