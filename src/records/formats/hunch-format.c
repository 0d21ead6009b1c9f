#include "records/formats/hunch-format.h"

#include <string.h>

#define HEADER_PREFIX "hunch-"
#define CHECKSUM_DIGITS 8
#define FNV_OFFSET_BASIS 2166136261U
#define FNV_PRIME 16777619U
#define MAX_YEAR 9999
#define MAX_DAY 31

void
hunch_format_write_header (const HunchFormat *self, GString *text)
{
  g_string_append_printf (text, HEADER_PREFIX "%s %u\n", self->name, self->version);
}

/* 0 if the text does not begin with a header of this format. */
static guint
take_any_version (const HunchFormat *self, HunchScanner *scanner)
{
  guint version;

  if (!hunch_scanner_take (scanner, HEADER_PREFIX) || !hunch_scanner_take (scanner, self->name) ||
      !hunch_scanner_take_uint (scanner, &version))
    return 0;

  return version;
}

guint
hunch_format_take_header (const HunchFormat *self, HunchScanner *scanner)
{
  HunchScanner rest = *scanner;
  guint version = take_any_version (self, &rest);

  if (version == 0 || version > self->version)
    return 0;

  *scanner = rest;
  return version;
}

gboolean
hunch_format_is_newer (const HunchFormat *self, HunchScanner scanner)
{
  return take_any_version (self, &scanner) > self->version;
}

guint32
hunch_format_checksum (HunchScanner scanner)
{
  guint32 hash = FNV_OFFSET_BASIS;

  while (!hunch_scanner_is_done (&scanner))
    {
      for (; scanner.at < scanner.end && !g_ascii_isspace (*scanner.at); scanner.at++)
        hash = (hash ^ (guint8) *scanner.at) * FNV_PRIME;
      hash = (hash ^ ' ') * FNV_PRIME;
    }

  return hash;
}

void
hunch_format_seal (GString *text, gsize start)
{
  HunchScanner sealed = { text->str + start, text->str + text->len };

  g_string_append_printf (text, " %0*x\n", CHECKSUM_DIGITS, hunch_format_checksum (sealed));
}

gboolean
hunch_format_unseal (HunchScanner *scanner)
{
  guint32 stated = 0;

  while (scanner->end > scanner->at && g_ascii_isspace (scanner->end[-1]))
    scanner->end--;
  if (scanner->end - scanner->at < CHECKSUM_DIGITS)
    return FALSE;

  scanner->end -= CHECKSUM_DIGITS;
  for (guint i = 0; i < CHECKSUM_DIGITS; i++)
    {
      if (!g_ascii_isxdigit (scanner->end[i]))
        return FALSE;
      stated = stated << 4 | (guint32) g_ascii_xdigit_value (scanner->end[i]);
    }

  return stated == hunch_format_checksum (*scanner);
}

gboolean
hunch_format_take_id (HunchScanner *scanner, char id[HUNCH_ID_SIZE])
{
  return hunch_scanner_take_word (scanner, id, HUNCH_ID_SIZE) &&
         strspn (id, "0123456789abcdef-") == HUNCH_ID_SIZE - 1;
}

char *
hunch_format_date (const GDate *date)
{
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (date), g_date_get_month (date),
                          g_date_get_day (date));
}

gboolean
hunch_format_take_date (HunchScanner *scanner, GDate *date)
{
  guint64 year;
  guint64 month;
  guint64 day;

  if (!hunch_scanner_take_uint64 (scanner, MAX_YEAR, &year) || !hunch_scanner_take (scanner, "-") ||
      !hunch_scanner_take_uint64 (scanner, G_DATE_DECEMBER, &month) ||
      !hunch_scanner_take (scanner, "-") || !hunch_scanner_take_uint64 (scanner, MAX_DAY, &day) ||
      !g_date_valid_dmy ((GDateDay) day, (GDateMonth) month, (GDateYear) year))
    return FALSE;

  g_date_clear (date, 1);
  g_date_set_dmy (date, (GDateDay) day, (GDateMonth) month, (GDateYear) year);
  return TRUE;
}

GDate
hunch_format_parse_date (const char *text)
{
  GDate date;

  g_date_clear (&date, 1);
  if (text != NULL)
    hunch_format_take_date (&(HunchScanner){ text, text + strlen (text) }, &date);

  return date;
}

GDate
hunch_date_from_time (GDateTime *time)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));
  return date;
}
