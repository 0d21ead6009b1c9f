/* Text without what chat programs, mail programs and web links add to it or change in it. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  /* Nothing but ASCII letters, digits and the marks ":,#", so that a code that was folded over
   * lines is in one piece again. */
  char *bare;
  char *lower;
  gsize length;
  /* For each offset up to the length: a space or another mark came before it. */
  guint8 *breaks;
} HunchPastedText;

/* @text need not be UTF-8. */
HunchPastedText *hunch_pasted_text_new (const char *text);
void hunch_pasted_text_free (HunchPastedText *self);

/* Whether a word can start or end at @at, which points into the lower-case text. */
static inline gboolean
hunch_pasted_text_breaks_at (const HunchPastedText *self, const char *at)
{
  return self->breaks[at - self->lower];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchPastedText, hunch_pasted_text_free)

G_END_DECLS
