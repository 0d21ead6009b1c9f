/* What our text formats share: a first line with a version, checksums, ids and dates. */

#pragma once

#include "records/formats/hunch-scanner.h"

G_BEGIN_DECLS

/* Each format has a version of its own. It is written in @version, and read in that and all earlier
 * ones. */
typedef struct
{
  const char *name;
  guint version;
} HunchFormat;

/* A UUID and its terminator. */
#define HUNCH_ID_SIZE 37

/* Far longer than any game, and short enough for any sum of times. */
#define HUNCH_MAX_ELAPSED_MS G_GUINT64_CONSTANT (1000000000000)

/* The line "hunch-NAME VERSION". */
void hunch_format_write_header (const HunchFormat *self, GString *text);
/* Returns the version found. That is 0, and nothing is taken, unless it is one that we read. */
guint hunch_format_take_header (const HunchFormat *self, HunchScanner *scanner);
/* Whether the text begins with the header of a later version of this format. */
gboolean hunch_format_is_newer (const HunchFormat *self, HunchScanner scanner);

/* FNV-1a of the words, so that the kind and amount of white space between them is of no account. */
guint32 hunch_format_checksum (HunchScanner scanner);
/* Ends the text with the checksum of all from @start on, and a line break. */
void hunch_format_seal (GString *text, gsize start);
/* Checks the checksum at the end, and leaves the scanner with what comes before it. */
gboolean hunch_format_unseal (HunchScanner *scanner);

/* Only the characters of a UUID, so that it is safe in a file name. */
gboolean hunch_format_take_id (HunchScanner *scanner, char id[HUNCH_ID_SIZE]);

/* YYYY-MM-DD. */
char *hunch_format_date (const GDate *date);
gboolean hunch_format_take_date (HunchScanner *scanner, GDate *date);
/* The date is not valid if @text is NULL or no date. */
GDate hunch_format_parse_date (const char *text);
/* The date that @time has in its own time zone. */
GDate hunch_date_from_time (GDateTime *time);

G_END_DECLS
