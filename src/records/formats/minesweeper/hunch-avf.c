/* AVF, the replays of Minesweeper Arbiter. Its sections have no stated lengths, so each is found
 * by what it starts with. The result and the time that it gives as text cannot be trusted. */

#include "records/formats/minesweeper/hunch-recording.h"

#define CELL_PIXELS 16
#define BYTES_BEFORE_LEVEL 5
#define QUESTION_MARKS_ON 17
#define EVENT_BYTES 8
#define CHECKSUM_LABEL "cs="
#define CHECKSUM_BYTES 16
#define MS_PER_SECOND 1000
#define MS_PER_HUNDREDTH 10

enum
{
  LEVEL_BEGINNER = 3,
  LEVEL_INTERMEDIATE,
  LEVEL_EXPERT,
  LEVEL_CUSTOM,
};

static const HunchFieldSize level_sizes[] = {
  [LEVEL_BEGINNER] = { 8, 8, 10 },
  [LEVEL_INTERMEDIATE] = { 16, 16, 40 },
  [LEVEL_EXPERT] = { 30, 16, 99 },
};

#define SHIFT_AND_LEFT_PRESS 11

static const guint8 acts[G_MAXUINT8 + 1] = {
  [1] = HUNCH_RECORDED_MOVE,
  [3] = HUNCH_RECORDED_LEFT_PRESS,
  [5] = HUNCH_RECORDED_LEFT_RELEASE,
  [21] = HUNCH_RECORDED_LEFT_RELEASE,
  [9] = HUNCH_RECORDED_RIGHT_PRESS,
  [17] = HUNCH_RECORDED_RIGHT_RELEASE,
  [145] = HUNCH_RECORDED_RIGHT_RELEASE,
  [33] = HUNCH_RECORDED_MIDDLE_PRESS,
  [SHIFT_AND_LEFT_PRESS] = HUNCH_RECORDED_MIDDLE_PRESS,
  [65] = HUNCH_RECORDED_MIDDLE_RELEASE,
  [193] = HUNCH_RECORDED_MIDDLE_RELEASE,
};

/* The two bytes of each number are stored apart. The seconds are one too many. */
typedef struct
{
  guint8 kind;
  guint8 x_high;
  guint8 seconds_low;
  guint8 x_low;
  guint8 hundredths;
  guint8 y_high;
  guint8 seconds_high;
  guint8 y_low;
} StoredEvent;

G_STATIC_ASSERT (sizeof (StoredEvent) == EVENT_BYTES);

static void
read_board (HunchByteReader *file, HunchRecording *recording)
{
  HunchFieldSize size = { 0 };
  guint level;

  hunch_byte_reader_skip (file, BYTES_BEFORE_LEVEL);
  level = hunch_byte_reader_take (file, 1);
  if (level == LEVEL_CUSTOM)
    {
      size.width = hunch_byte_reader_take (file, 1) + 1;
      size.height = hunch_byte_reader_take (file, 1) + 1;
      size.n_mines = hunch_byte_reader_take (file, 2);
    }
  else if (hunch_byte_reader_check (file, level >= LEVEL_BEGINNER && level < LEVEL_CUSTOM,
                                    HUNCH_FILE_FOREIGN))
    size = level_sizes[level];

  hunch_recording_set_size (recording, size.width, size.height, size.n_mines);
  for (guint i = 0; i < recording->size.n_mines; i++)
    {
      guint row = hunch_byte_reader_take (file, 1) - 1;

      hunch_recording_lay_mine (recording, hunch_byte_reader_take (file, 1) - 1, row);
    }
}

/* Goes to the first place where @matches holds for the next @n_bytes. */
static gboolean
seek (HunchByteReader *file, gboolean (*matches) (const guint8 *bytes), gsize n_bytes)
{
  while (hunch_byte_reader_check (file, hunch_byte_reader_count_left (file) >= n_bytes,
                                  HUNCH_FILE_CUT_OFF) &&
         !matches (file->at))
    file->at++;

  return hunch_byte_reader_is_sound (file);
}

/* The byte for question marks, one more, and then such as "[0|". */
static gboolean
is_summary (const guint8 *bytes)
{
  return bytes[2] == '[' && bytes[3] >= '0' && bytes[3] <= '3' && bytes[4] == '|';
}

static gboolean
is_first_event (const guint8 *bytes)
{
  const StoredEvent *event = (const StoredEvent *) bytes;

  return event->x_high <= 1 && event->seconds_low == 1;
}

static gboolean
is_checksum (const guint8 *bytes)
{
  return memcmp (bytes, CHECKSUM_LABEL, strlen (CHECKSUM_LABEL)) == 0;
}

static void
read_events (HunchByteReader *file, HunchRecording *recording)
{
  gboolean left_acts_as_middle = FALSE;

  while (TRUE)
    {
      const StoredEvent *stored =
          (const StoredEvent *) hunch_byte_reader_take_part (file, EVENT_BYTES).at;
      HunchRecordedEvent event;
      guint64 seconds;

      if (!hunch_byte_reader_is_sound (file))
        return;

      seconds = stored->seconds_high << 8 | stored->seconds_low;
      if (seconds == 0)
        return;

      event = (HunchRecordedEvent){
        .act = acts[stored->kind],
        .time_ms = (seconds - 1) * MS_PER_SECOND + (guint64) stored->hundredths * MS_PER_HUNDREDTH,
        .x = stored->x_high << 8 | stored->x_low,
        .y = stored->y_high << 8 | stored->y_low,
      };
      if (stored->kind == SHIFT_AND_LEFT_PRESS || event.act == HUNCH_RECORDED_LEFT_PRESS)
        left_acts_as_middle = stored->kind == SHIFT_AND_LEFT_PRESS;
      else if (event.act == HUNCH_RECORDED_LEFT_RELEASE && left_acts_as_middle)
        event.act = HUNCH_RECORDED_MIDDLE_RELEASE;
      hunch_recording_add_event (recording, event);
    }
}

/* After the checksum come lines: the time and the skin, if any, the player and the program. */
static void
read_player (HunchByteReader *file, HunchRecording *recording)
{
  seek (file, is_checksum, strlen (CHECKSUM_LABEL));
  hunch_byte_reader_skip (file, strlen (CHECKSUM_LABEL) + CHECKSUM_BYTES);
  hunch_byte_reader_take_until (file, '\r');
  if (hunch_byte_reader_starts_with (file, "RealTime:"))
    hunch_byte_reader_take_until (file, '\r');
  if (hunch_byte_reader_starts_with (file, "Skin:"))
    hunch_byte_reader_take_until (file, '\r');

  hunch_recording_set_player (recording, hunch_byte_reader_take_until (file, '\r'));
}

void
hunch_avf_read (HunchByteReader *file, HunchRecording *recording)
{
  recording->cell_pixels = CELL_PIXELS;
  read_board (file, recording);
  if (seek (file, is_summary, strlen ("..[0|")))
    recording->question_marks = hunch_byte_reader_take (file, 2) >> 8 == QUESTION_MARKS_ON;

  hunch_byte_reader_take_until (file, ']');
  seek (file, is_first_event, EVENT_BYTES);
  read_events (file, recording);
  read_player (file, recording);
}
