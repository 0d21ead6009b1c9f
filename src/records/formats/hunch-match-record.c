#include "records/formats/hunch-match-record.h"

#include "records/formats/hunch-setup.h"

/* Names are percent-encoded, so that each is one word of ASCII, even if it is empty. */
#define NAME_PREFIX "name="

const HunchFormat hunch_match_format = { "match", 1 };

void
hunch_match_record_set_name (HunchMatchRecord *self, guint player, const char *name)
{
  g_autofree char *line = g_strstrip (g_strdelimit (g_utf8_make_valid (name, -1), "\t\r\n", ' '));

  g_strchomp (g_utf8_strncpy (self->names[player], line, HUNCH_MAX_NAME_LENGTH));
}

char *
hunch_match_record_write (const HunchMatchRecord *self)
{
  GString *text = g_string_new (NULL);

  hunch_setup_write (&(HunchSetup){ HUNCH_GAME_KIND_MASTERMIND, .mastermind = self->settings },
                     text);
  for (guint player = 0; player < HUNCH_N_PLAYERS; player++)
    g_string_append_uri_escaped (g_string_append (text, "\n" NAME_PREFIX), self->names[player],
                                 NULL, FALSE);

  g_string_append_printf (text, "\nrounds %u\n", self->n_rounds);
  for (guint round = 0; round < self->n_played; round++)
    g_string_append_printf (text, "points %u\n", self->points[round]);
  if (*self->game_id != '\0')
    g_string_append_printf (text, "game %s\n", self->game_id);

  return g_string_free (text, FALSE);
}

static gboolean
read_name (HunchMatchRecord *self, guint player, HunchScanner *scanner)
{
  char word[sizeof NAME_PREFIX + (gsize) 3 * HUNCH_NAME_SIZE];
  g_autofree char *name = NULL;

  if (hunch_scanner_take_word (scanner, word, sizeof word) && g_str_has_prefix (word, NAME_PREFIX))
    name = g_uri_unescape_string (word + strlen (NAME_PREFIX), NULL);
  if (name == NULL)
    return FALSE;

  hunch_match_record_set_name (self, player, name);
  return TRUE;
}

static gboolean
read_rounds (HunchMatchRecord *self, HunchScanner *scanner)
{
  if (!hunch_scanner_take (scanner, "rounds") ||
      !hunch_scanner_take_uint (scanner, &self->n_rounds) || self->n_rounds > HUNCH_MAX_ROUNDS ||
      self->n_rounds % HUNCH_N_PLAYERS != 0)
    return FALSE;

  while (self->n_played < self->n_rounds && hunch_scanner_take (scanner, "points"))
    {
      guint64 points;

      if (!hunch_scanner_take_uint64 (scanner, self->settings.n_tries + 1, &points) || points == 0)
        return FALSE;
      self->points[self->n_played++] = (guint) points;
    }

  return TRUE;
}

gboolean
hunch_match_record_read (HunchMatchRecord *self, const char *text)
{
  HunchScanner scanner = hunch_scanner_for_text (text, strlen (text));
  HunchMatchRecord record = { 0 };
  HunchSetup setup;

  if (!hunch_setup_scan (&setup, &scanner) || setup.kind != HUNCH_GAME_KIND_MASTERMIND ||
      setup.mastermind.player_hides)
    return FALSE;

  record.settings = setup.mastermind;
  if (!read_name (&record, 0, &scanner) || !read_name (&record, 1, &scanner) ||
      !read_rounds (&record, &scanner) ||
      (hunch_scanner_take (&scanner, "game") && !hunch_format_take_id (&scanner, record.game_id)) ||
      !hunch_scanner_is_done (&scanner))
    return FALSE;

  *self = record;
  return TRUE;
}
