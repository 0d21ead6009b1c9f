/* Reads the words and numbers of our text formats, without copying them. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *at;
  const char *end;
} HunchScanner;

/* Passes over a byte order mark. */
HunchScanner hunch_scanner_for_text (const char *text, gsize length);

/* Each of these passes over white space first, and takes nothing else if it fails. */

static inline gboolean
hunch_scanner_is_done (HunchScanner *self)
{
  while (self->at < self->end && g_ascii_isspace (*self->at))
    self->at++;

  return self->at == self->end;
}

gboolean hunch_scanner_take (HunchScanner *self, const char *literal);
/* Takes the first of @n_literals that comes next, and tells which. */
gboolean hunch_scanner_take_one_of (HunchScanner *self,
                                    const char *const *literals,
                                    guint n_literals,
                                    guint *index);
/* Decimal digits. */
gboolean hunch_scanner_take_uint64 (HunchScanner *self, guint64 max, guint64 *number);
gboolean hunch_scanner_take_uint (HunchScanner *self, guint *number);
/* Printable ASCII up to the next white space, if that fits @size with its terminator. */
gboolean hunch_scanner_take_word (HunchScanner *self, char *word, gsize size);
gboolean hunch_scanner_take_line (HunchScanner *self, HunchScanner *line);

G_END_DECLS
