#include "records/formats/minesweeper/hunch-byte-reader.h"

#include <string.h>

HunchByteReader
hunch_byte_reader_for_file (GBytes *contents, HunchFileFault *fault)
{
  const guint8 *start = g_bytes_get_data (contents, NULL);

  return (HunchByteReader){ start, start + g_bytes_get_size (contents), fault, HUNCH_FILE_CUT_OFF };
}

gboolean
hunch_byte_reader_is_sound (const HunchByteReader *self)
{
  return *self->fault == HUNCH_FILE_SOUND;
}

gboolean
hunch_byte_reader_check (HunchByteReader *self, gboolean condition, HunchFileFault fault)
{
  if (!condition && hunch_byte_reader_is_sound (self))
    *self->fault = fault;

  return hunch_byte_reader_is_sound (self);
}

gsize
hunch_byte_reader_count_left (const HunchByteReader *self)
{
  return hunch_byte_reader_is_sound (self) ? (gsize) (self->end - self->at) : 0;
}

HunchByteReader
hunch_byte_reader_take_part (HunchByteReader *self, gsize n_bytes)
{
  const guint8 *start = self->at;

  if (hunch_byte_reader_check (self, n_bytes <= hunch_byte_reader_count_left (self), self->overrun))
    self->at += n_bytes;

  return (HunchByteReader){ start, self->at, self->fault, HUNCH_FILE_DAMAGED };
}

void
hunch_byte_reader_skip (HunchByteReader *self, gsize n_bytes)
{
  hunch_byte_reader_take_part (self, n_bytes);
}

guint
hunch_byte_reader_take (HunchByteReader *self, guint n_bytes)
{
  HunchByteReader part = hunch_byte_reader_take_part (self, n_bytes);
  guint number = 0;

  for (; part.at < part.end; part.at++)
    number = number << 8 | *part.at;

  return number;
}

int
hunch_byte_reader_take_int16 (HunchByteReader *self)
{
  return (gint16) hunch_byte_reader_take (self, 2);
}

HunchByteReader
hunch_byte_reader_take_until (HunchByteReader *self, guint8 terminator)
{
  const guint8 *found = memchr (self->at, terminator, hunch_byte_reader_count_left (self));
  HunchByteReader part =
      hunch_byte_reader_take_part (self, found != NULL ? (gsize) (found - self->at) : G_MAXSIZE);

  hunch_byte_reader_skip (self, 1);
  return part;
}

gboolean
hunch_byte_reader_starts_with (const HunchByteReader *self, const char *text)
{
  return hunch_byte_reader_count_left (self) >= strlen (text) &&
         memcmp (self->at, text, strlen (text)) == 0;
}
