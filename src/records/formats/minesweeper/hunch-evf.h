/* What the reader and the writer of EVF, the replays of Metasweeper, both know of it. */

#pragma once

/* Bits of the summary. */
#define HUNCH_EVF_WON 0x80U
#define HUNCH_EVF_NO_FLAGS 0x10U
#define HUNCH_EVF_CONVERTED 0x08U

/* The mines are a bit for each cell, this one first. */
#define HUNCH_EVF_FIRST_BIT 0x80U

/* Up to version 3, these end the events. */
#define HUNCH_EVF_END_WITH_CHECKSUM 0
#define HUNCH_EVF_END_WITHOUT_CHECKSUM 255
