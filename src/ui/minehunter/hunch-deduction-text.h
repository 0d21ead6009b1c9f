/* A deduction in words: what the sentences of the coach and of the review share. */

#pragma once

#include "minehunter/solver/hunch-deduction.h"

G_BEGIN_DECLS

/* Text being written about one field, a sentence a line. */
typedef struct
{
  GString *text;
  guint width;
} HunchNarration;

/* The two arguments for "row %u, column %u". */
#define HUNCH_ROW_AND_COLUMN(narration, cell)                                                      \
  (cell) / (narration)->width + 1, (cell) % (narration)->width + 1

HunchNarration hunch_narration_begin (const HunchFieldSize *size);
char *hunch_narration_end (HunchNarration *self);

void hunch_narration_add (HunchNarration *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void hunch_narration_add_where (HunchNarration *self, const HunchDeduction *deduction);
void hunch_narration_add_why (HunchNarration *self, const HunchDeduction *deduction);

G_END_DECLS
