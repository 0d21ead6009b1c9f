/* RMV, the replays of Viennasweeper, in versions 1 and 2. */

#include "records/formats/minesweeper/hunch-recording.h"

#define SIGNATURE "*rmv"
#define NEWEST_VERSION 2

/* Version 1 has cells of one size, and measures from the corner of the window. */
#define V1_CELL_PIXELS 16
#define V1_BOARD_LEFT 12
#define V1_BOARD_TOP 56

typedef enum
{
  SECTION_RESULT,
  SECTION_PROGRAM,
  SECTION_PLAYER,
  SECTION_BOARD,
  SECTION_EARLY_FLAGS,
  SECTION_PROPERTIES,
  SECTION_EXTENSIONS,
  SECTION_EVENTS,
  SECTION_CHECKSUM,
  N_SECTIONS
} Section;

/* How many bytes give the length of each section; none if the version lacks it. */
static const guint8 length_bytes[NEWEST_VERSION + 1][N_SECTIONS] = {
  [1] = { 2, 2, 2, 2, 2, 2, 0, 4, 2 },
  [2] = { 0, 2, 2, 2, 2, 2, 2, 4, 2 },
};

/* The codes from 1 to 7 are those of HunchRecordedAct. */
enum
{
  CODE_CLOCK_CHANGE = 0,
  CODE_FIRST_PICTURE = 9,
  CODE_LOST = 15,
  CODE_WON,
  CODE_STOPPED,
  CODE_LAST_PICTURE = 27,
  CODE_SHORT_MOVE,
};

static guint
read_sections (HunchByteReader *file, HunchByteReader sections[N_SECTIONS])
{
  guint lengths[N_SECTIONS];
  guint version;

  hunch_byte_reader_check (
      file,
      memcmp (file->at, SIGNATURE, MIN (strlen (SIGNATURE), hunch_byte_reader_count_left (file))) ==
          0,
      HUNCH_FILE_FOREIGN);
  hunch_byte_reader_skip (file, strlen (SIGNATURE));
  version = hunch_byte_reader_take (file, 2);
  hunch_byte_reader_check (file, version > 0, HUNCH_FILE_DAMAGED);
  if (!hunch_byte_reader_check (file, version <= NEWEST_VERSION, HUNCH_FILE_UNKNOWN_VERSION))
    version = NEWEST_VERSION;

  /* Which program wrote it, and a length of the file that some programs get wrong. */
  hunch_byte_reader_skip (file, (version == 1 ? 0 : 2) + 4);
  for (guint i = 0; i < N_SECTIONS; i++)
    lengths[i] = hunch_byte_reader_take (file, length_bytes[version][i]);
  for (guint i = 0; i < N_SECTIONS; i++)
    sections[i] = hunch_byte_reader_take_part (file, lengths[i]);

  return version;
}

/* The fields begin with the name and the nickname, and either may be empty. */
static void
read_player (HunchByteReader *section, HunchRecording *recording)
{
  guint n_fields =
      hunch_byte_reader_count_left (section) > 0 ? hunch_byte_reader_take (section, 2) : 0;

  for (guint i = 0; i < MIN (n_fields, 2) && recording->player == NULL; i++)
    hunch_recording_set_player (
        recording, hunch_byte_reader_take_part (section, hunch_byte_reader_take (section, 1)));
}

static void
read_board (HunchByteReader *section, HunchRecording *recording)
{
  guint width;
  guint height;

  /* When it was played. */
  hunch_byte_reader_skip (section, 4);
  width = hunch_byte_reader_take (section, 1);
  height = hunch_byte_reader_take (section, 1);
  hunch_recording_set_size (recording, width, height, hunch_byte_reader_take (section, 2));
  hunch_recording_take_mines (recording, section);
}

static void
read_properties (HunchByteReader *section, HunchRecording *recording, guint version)
{
  recording->question_marks = hunch_byte_reader_take (section, 1) != 0;
  /* Whether no flag was used. */
  hunch_byte_reader_skip (section, 1);
  hunch_recording_check_mode (recording, hunch_byte_reader_take (section, 1));
  if (version == 1)
    {
      recording->cell_pixels = V1_CELL_PIXELS;
      return;
    }

  /* The level and the 3BV, which both follow from the board. */
  hunch_byte_reader_skip (section, 3);
  recording->cell_pixels = hunch_byte_reader_take (section, 1);
}

static void
read_early_flags (HunchByteReader *section, HunchRecording *recording)
{
  guint n_flags =
      hunch_byte_reader_count_left (section) > 0 ? hunch_byte_reader_take (section, 2) : 0;

  for (guint i = 0; i < n_flags; i++)
    {
      gint64 column = hunch_byte_reader_take (section, 1);
      gint64 row = hunch_byte_reader_take (section, 1);

      hunch_byte_reader_check (section,
                               column < recording->size.width && row < recording->size.height,
                               HUNCH_FILE_DAMAGED);
      hunch_recording_add_event (recording, (HunchRecordedEvent){ HUNCH_RECORDED_EARLY_FLAG, 0,
                                                                  column * recording->cell_pixels,
                                                                  row * recording->cell_pixels });
    }
}

static HunchRecordedEvent
take_mouse_event (HunchByteReader *section, HunchRecordedAct act, guint version)
{
  HunchRecordedEvent event = { act, hunch_byte_reader_take (section, 3) };

  /* Which buttons are down, as the events themselves tell. */
  hunch_byte_reader_skip (section, 1);
  event.x = hunch_byte_reader_take_int16 (section) - (version == 1 ? V1_BOARD_LEFT : 0);
  event.y = hunch_byte_reader_take_int16 (section) - (version == 1 ? V1_BOARD_TOP : 0);
  return event;
}

/* Every press and release has its whole time and place, so of a short move only the time is read.
 */
static void
read_events (HunchByteReader *section, HunchRecording *recording, guint version)
{
  while (hunch_byte_reader_is_sound (section))
    {
      guint code = hunch_byte_reader_take (section, 1);

      if (code >= CODE_LOST && code <= CODE_STOPPED)
        {
          if (code != CODE_STOPPED)
            recording->stated_result =
                code == CODE_WON ? HUNCH_GAME_STATE_WON : HUNCH_GAME_STATE_LOST;
          return;
        }

      if (code >= HUNCH_RECORDED_MOVE && code <= HUNCH_RECORDED_MIDDLE_RELEASE)
        hunch_recording_add_event (recording, take_mouse_event (section, code, version));
      else if (code == CODE_SHORT_MOVE && version > 1)
        recording->last_time_ms += hunch_byte_reader_take (section, 2) >> 8;
      else if (code >= CODE_FIRST_PICTURE && code <= CODE_LAST_PICTURE)
        hunch_byte_reader_skip (section, 2);
      else if (hunch_byte_reader_check (section, code == CODE_CLOCK_CHANGE && version == 1,
                                        HUNCH_FILE_DAMAGED))
        hunch_byte_reader_skip (section, 4);
    }
}

void
hunch_rmv_read (HunchByteReader *file, HunchRecording *recording)
{
  HunchByteReader sections[N_SECTIONS];
  guint version = read_sections (file, sections);

  read_player (&sections[SECTION_PLAYER], recording);
  read_board (&sections[SECTION_BOARD], recording);
  read_properties (&sections[SECTION_PROPERTIES], recording, version);
  read_early_flags (&sections[SECTION_EARLY_FLAGS], recording);
  read_events (&sections[SECTION_EVENTS], recording, version);
}
