#include "records/formats/hunch-pasted-text.h"

#include <string.h>

#define MARKS ":,#"
#define MULTIPLICATION_SIGN 0x00D7

/* Unlike g_uri_unescape_string(), this lets "100% sure" pass, and undoes a link within a link. */
static char *
undo_percent_escapes (const char *text)
{
  char *plain = g_strdup (text);
  char *end = plain;

  for (char *at = plain; *at != '\0'; at++)
    {
      while (at[0] == '%' && g_ascii_isxdigit (at[1]) && g_ascii_isxdigit (at[2]))
        {
          int byte = g_ascii_xdigit_value (at[1]) << 4 | g_ascii_xdigit_value (at[2]);

          at += 2;
          *at = (char) (byte != 0 ? byte : ' ');
        }
      *end++ = *at;
    }

  *end = '\0';
  return plain;
}

HunchPastedText *
hunch_pasted_text_new (const char *text)
{
  g_autofree char *unescaped = undo_percent_escapes (text);
  g_autofree char *valid = g_utf8_make_valid (unescaped, -1);
  /* Full-width letters become plain ones. */
  g_autofree char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  HunchPastedText *self = g_new0 (HunchPastedText, 1);

  self->bare = g_malloc0 (strlen (plain) + 1);
  self->breaks = g_malloc0 (strlen (plain) + 1);
  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    {
      if (g_ascii_isalnum (*at))
        self->bare[self->length++] = *at;
      else if (g_utf8_get_char (at) == MULTIPLICATION_SIGN)
        self->bare[self->length++] = 'x';
      else
        {
          self->breaks[self->length] = TRUE;
          if (self->length > 0 && strchr (MARKS, *at) != NULL)
            self->bare[self->length++] = *at;
          self->breaks[self->length] = TRUE;
        }
    }

  while (self->length > 0 && strchr (":,", self->bare[self->length - 1]) != NULL)
    self->bare[--self->length] = '\0';

  self->breaks[0] = self->breaks[self->length] = TRUE;
  self->lower = g_ascii_strdown (self->bare, -1);
  return self;
}

void
hunch_pasted_text_free (HunchPastedText *self)
{
  g_free (self->bare);
  g_free (self->lower);
  g_free (self->breaks);
  g_free (self);
}
