/* What the board and the notes of a sitting at Mastermind point at, whoever is speaking. */

#pragma once

#include "mastermind/coach/hunch-code-remark.h"
#include "play/hunch-session.h"

G_BEGIN_DECLS

/* A bit for each row that is spoken of, and for each that is contradicted. */
typedef struct
{
  guint32 lit;
  guint32 wrong;
} HunchRowMarks;

/* NULL while nothing is being said. */
const HunchCodeRemark *hunch_mastermind_get_remark (HunchSession *session);
HunchRowMarks hunch_mastermind_get_row_marks (HunchSession *session);

G_END_DECLS
