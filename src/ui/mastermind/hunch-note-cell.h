/* One cell of the notes grid: a button that shows a colour and what is known of it there. */

#pragma once

#include <gtk/gtk.h>

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

typedef enum
{
  /* A small peg. */
  HUNCH_NOTE_LOOK_POSSIBLE,
  /* A large one. */
  HUNCH_NOTE_LOOK_CERTAIN,
  /* The peg under a cross. */
  HUNCH_NOTE_LOOK_STRUCK,
  /* A faint cross; and a mere dot, where other marks rule the colour out. */
  HUNCH_NOTE_LOOK_CROSSED,
  HUNCH_NOTE_LOOK_GONE,
} HunchNoteLook;

#define HUNCH_TYPE_NOTE_CELL (hunch_note_cell_get_type ())
G_DECLARE_FINAL_TYPE (HunchNoteCell, hunch_note_cell, HUNCH, NOTE_CELL, GtkButton)

/* @peg may be HUNCH_ANY_PEG. A click activates notes.mark. */
GtkWidget *hunch_note_cell_new (guint peg, HunchColor color);
/* @count stands beside the peg, unless it is NULL. */
void hunch_note_cell_show (HunchNoteCell *self, HunchNoteLook look, const char *count);

G_END_DECLS
