#include "records/formats/hunch-scanner.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

HunchScanner
hunch_scanner_for_text (const char *text, gsize length)
{
  HunchScanner self = { text, text + length };

  hunch_scanner_take (&self, BYTE_ORDER_MARK);
  return self;
}

gboolean
hunch_scanner_take (HunchScanner *self, const char *literal)
{
  const char *at;

  if (hunch_scanner_is_done (self))
    return FALSE;

  for (at = self->at; *literal != '\0'; at++, literal++)
    if (at == self->end || *at != *literal)
      return FALSE;

  self->at = at;
  return TRUE;
}

gboolean
hunch_scanner_take_one_of (HunchScanner *self,
                           const char *const *literals,
                           guint n_literals,
                           guint *index)
{
  for (guint i = 0; i < n_literals; i++)
    if (hunch_scanner_take (self, literals[i]))
      {
        *index = i;
        return TRUE;
      }

  return FALSE;
}

gboolean
hunch_scanner_take_uint64 (HunchScanner *self, guint64 max, guint64 *number)
{
  guint64 value = 0;
  const char *at;

  if (hunch_scanner_is_done (self) || !g_ascii_isdigit (*self->at))
    return FALSE;

  for (at = self->at; at < self->end && g_ascii_isdigit (*at); at++)
    if (!g_uint64_checked_mul (&value, value, 10) ||
        !g_uint64_checked_add (&value, value, (guint64) (*at - '0')) || value > max)
      return FALSE;

  self->at = at;
  *number = value;
  return TRUE;
}

gboolean
hunch_scanner_take_uint (HunchScanner *self, guint *number)
{
  guint64 wide;

  if (!hunch_scanner_take_uint64 (self, G_MAXUINT, &wide))
    return FALSE;

  *number = (guint) wide;
  return TRUE;
}

gboolean
hunch_scanner_take_word (HunchScanner *self, char *word, gsize size)
{
  gsize length = 0;

  if (hunch_scanner_is_done (self))
    return FALSE;

  while (self->at + length < self->end && g_ascii_isgraph (self->at[length]))
    length++;
  if (length == 0 || length >= size)
    return FALSE;

  memcpy (word, self->at, length);
  word[length] = '\0';
  self->at += length;
  return TRUE;
}

gboolean
hunch_scanner_take_line (HunchScanner *self, HunchScanner *line)
{
  if (hunch_scanner_is_done (self))
    return FALSE;

  *line = (HunchScanner){ self->at, self->at };
  while (line->end < self->end && *line->end != '\n' && *line->end != '\r')
    line->end++;

  self->at = line->end;
  return TRUE;
}
