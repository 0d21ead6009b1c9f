/* Reads big-endian numbers and runs of bytes. The first fault sticks, and from then on everything
 * reads as zero or empty, so a format's reader need only check where it loops. */

#pragma once

#include "records/formats/minesweeper/hunch-file-fault.h"

G_BEGIN_DECLS

typedef struct
{
  const guint8 *at;
  const guint8 *end;
  /* Shared with the parts that are taken from this reader. */
  HunchFileFault *fault;
  /* What it means to read past the end. */
  HunchFileFault overrun;
} HunchByteReader;

HunchByteReader hunch_byte_reader_for_file (GBytes *contents, HunchFileFault *fault);

gboolean hunch_byte_reader_is_sound (const HunchByteReader *self);
/* Notes @fault unless @condition holds, and returns whether the reader is still sound. */
gboolean hunch_byte_reader_check (HunchByteReader *self, gboolean condition, HunchFileFault fault);
gsize hunch_byte_reader_count_left (const HunchByteReader *self);

/* An unsigned number of one to four bytes. */
guint hunch_byte_reader_take (HunchByteReader *self, guint n_bytes);
int hunch_byte_reader_take_int16 (HunchByteReader *self);
void hunch_byte_reader_skip (HunchByteReader *self, gsize n_bytes);
/* The next @n_bytes. The file is damaged if more is read from them than they hold. */
HunchByteReader hunch_byte_reader_take_part (HunchByteReader *self, gsize n_bytes);
/* The bytes before the next @terminator, which is passed over. */
HunchByteReader hunch_byte_reader_take_until (HunchByteReader *self, guint8 terminator);

gboolean hunch_byte_reader_starts_with (const HunchByteReader *self, const char *text);

G_END_DECLS
