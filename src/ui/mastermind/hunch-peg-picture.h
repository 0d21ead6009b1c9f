/* The picture of a way to play Mastermind, as large as its room allows. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  /* The first n-colors pegs. */
  HUNCH_PEG_SUBJECT_PALETTE,
  HUNCH_PEG_SUBJECT_CRACKING,
  HUNCH_PEG_SUBJECT_HIDING,
  HUNCH_PEG_SUBJECT_MATCH,
  HUNCH_PEG_SUBJECT_DAILY,
  HUNCH_PEG_SUBJECT_LESSONS,
  HUNCH_PEG_SUBJECT_LOGIC,
} HunchPegSubject;

#define HUNCH_TYPE_PEG_SUBJECT (hunch_peg_subject_get_type ())
GType hunch_peg_subject_get_type (void);

/* Properties, write-only: subject, n-colors. */
#define HUNCH_TYPE_PEG_PICTURE (hunch_peg_picture_get_type ())
G_DECLARE_FINAL_TYPE (HunchPegPicture, hunch_peg_picture, HUNCH, PEG_PICTURE, GtkWidget)

G_END_DECLS
