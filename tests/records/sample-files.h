/* One short game in each of the binary formats of Minesweeper.
 *
 *   .*...   A click at the bottom left opens all but the top left cell. At 0.5 s the mine beside
 *   .....   that cell is flagged, and at 1.25 s a chord on the cell below it wins.
 *   .....
 *   ....*
 *
 * Files are spelled in hex, with text between single quotes. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SAMPLE_MBF "05 04 0002 0100 0403"

#define AVF_HEAD "34 00000000 06 04 03 0002 0102 0405 '[7' 7f 00 '[0|W5H4M2|||B2T9,99]' 0909 "
#define AVF_OPENING "03 00 01 08 00 00 00 38  05 00 01 08 00 00 00 38 "
#define AVF_FLAG "09 00 01 18 32 00 00 08  91 00 01 18 37 00 00 08 "
#define AVF_CHORD "21 00 02 08 0a 00 00 18  c1 00 02 08 19 00 00 18 "
#define AVF_END "0000000000000000 '123' 0d 'cs=' '0123456' 0d '89abcdef' 0d "
#define AVF_LINES "'RealTime: 9' 0d 'Skin: 3.1' 0d 'Ada' 0d "
#define SAMPLE_AVF AVF_HEAD AVF_OPENING AVF_FLAG AVF_CHORD AVF_END AVF_LINES

/* The first press is missing, as it is in real files. */
#define SAMPLE_RMV_1                                                                               \
  "'*rmv' 0001 00000000 0002 0001 0006 000c 0000 0004 00000051 0002 "                              \
  "'A#' 'V' 0001 03 'Ada' 00000000 05 04 0002 0100 0403 00 00 00 03 "                              \
  "03 000000 00 0014 0070  12 0003  00 00000000  04 0001f4 00 0024 0040 "                          \
  "05 000226 00 0024 0040  01 000300 00 0002 0002  02 000400 00 0014 0050 "                        \
  "04 000410 00 0014 0050  05 0004e2 00 0014 0050  10 0004e2 000000000000 abcd"

/* Cells of 32 pixels, a nickname only, and the flag placed before the start. */
#define SAMPLE_RMV_2                                                                               \
  "'*rmv' 0002 01 05 00000000 0001 0007 000c 0004 0007 0002 00000022 0000 "                        \
  "'V' 0002 00 03 'Ada' 00000000 05 04 0002 0100 0403 0001 0100 00 00 00 03 0200 20 0000 "         \
  "03 000000 00 0010 0070  1c 10 f1  06 000400 00 0010 0030  07 0004e2 00 0010 0030  10 0004e2"

#define EVF_SETTINGS "04 05 0002 10 0000 0002 0004e2 "
#define EVF_TEXTS "'M' 00 'Ada' 00 00 00 '0' 00 '0' 00 00 "
#define EVF_MINES "40 00 10 "
/* The clock starts at the release, 100 ms after the first press. */
#define EVF_OPENING "02 000000 0008 0038  03 000064 0008 0038 "
#define EVF_FLAG "04 000258 0018 0008 "
#define EVF_CHORD "09 000400 0008 0018  03 000546 0008 0018 "
#define EVF_3_HEAD(summary) "03 " summary " 00 " EVF_SETTINGS EVF_TEXTS "00 " EVF_MINES
#define EVF_EVENTS EVF_OPENING EVF_FLAG EVF_CHORD

#define SAMPLE_EVF_0                                                                               \
  "00 80 " EVF_SETTINGS EVF_TEXTS EVF_MINES EVF_EVENTS "00 '0123456789abcdef0123456789abcdef'"
#define SAMPLE_EVF_2 "02 80 " EVF_SETTINGS EVF_TEXTS "'id' 00 " EVF_MINES EVF_EVENTS "ff"
#define SAMPLE_EVF_3 EVF_3_HEAD ("80") EVF_EVENTS "ff"
/* Converted from another format, with a measure, a picture, a pause and buttons that change. */
#define SAMPLE_EVF_4                                                                               \
  "04 88 00 04 05 0002 10 0005 0002 000004e2 'XX' 0000000000000000 0000000000000000 "              \
  "'M' 00 'C' 00 'utf-8' 00 'Ada' 00 00 00 0002 'id' " EVF_MINES "0001 'rqp' 00 "                  \
  "0a 00 0008 0038  0a 64 0000 0000  ff 0190  0b 64 0010 ffd0  0b 32 0000 0000 "                   \
  "64 32 0100  c8 32 0000 0000000000000000  c9 32 0000 'x' 00  ff 0190 "                           \
  "0c 32 fff0 0010  0c 64 0000 0000  52 00  00 0001 ab"

G_END_DECLS
