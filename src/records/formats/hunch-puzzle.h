/* A setup and a hidden layout, and the two kinds of text that hold one. */

#pragma once

#include "records/formats/hunch-pasted-text.h"
#include "records/formats/hunch-records-error.h"
#include "records/formats/hunch-setup.h"

G_BEGIN_DECLS

typedef struct
{
  HunchSetup setup;
  /* Mastermind's layout. */
  HunchCode secret;
  /* Minehunter's: a byte for each cell, 1 where a mine lies. */
  guint8 mines[HUNCH_MAX_SIDE * HUNCH_MAX_SIDE];
  guint first_cell;
} HunchPuzzle;

/* Finds the one puzzle that @text holds, among whatever else it says, and checks it whole. After
 * a fault @puzzle tells only which game was meant. */
gboolean hunch_puzzle_find (HunchPuzzle *puzzle, const char *text, HunchRecordsError *fault);

/* The readers check the setup, and leave the layout to be checked. They name a @fault and give no
 * message, so that one fault is put in the same words whichever reader finds it. */

#define HUNCH_BASE32_CODE_PREFIX "HUNCH"

char *hunch_base32_code_write (const HunchPuzzle *puzzle);
/* @text is the bare text that follows the prefix. */
gboolean hunch_base32_code_read (HunchPuzzle *puzzle, const char *text, HunchRecordsError *fault);

/* @scanner is in the lower case of @text, and is left after the ID. */
gboolean hunch_tatham_id_read (HunchPuzzle *puzzle,
                               const HunchPastedText *text,
                               HunchScanner *scanner,
                               HunchRecordsError *fault);

G_END_DECLS
