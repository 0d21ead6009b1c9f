#include "config.h"

#include "minehunter/solver/hunch-position-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define COVERED_SYMBOLS "HhFfMm?."
#define SIZE_PATTERN "^\\s*([0-9]+)\\s*[x×]\\s*([0-9]+)\\s*[x×/]\\s*([0-9]+)\\s*$"

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_INVALID_TEXT,
                                                format, arguments));
  va_end (arguments);
  return FALSE;
}

static guint
fetch_number (GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);
  guint64 number = g_ascii_strtoull (digits, NULL, 10);

  return (guint) MIN (number, G_MAXUINT);
}

gboolean
hunch_field_size_parse (const char *text, guint min_side, HunchFieldSize *size, GError **error)
{
  g_autoptr (GRegex) pattern = g_regex_new (SIZE_PATTERN, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (pattern, valid, 0, &match))
    return refuse (error, _ ("Expected the width, height and number of mines, as in 30x16x99"));

  *size =
      (HunchFieldSize){ fetch_number (match, 1), fetch_number (match, 2), fetch_number (match, 3) };
  if (MIN (size->width, size->height) < min_side ||
      MAX (size->width, size->height) > HUNCH_MAX_SIDE)
    /* Translators: the placeholders are the least and the most cells along a side. */
    return refuse (error, _ ("The width and height must be from %u to %d"), min_side,
                   HUNCH_MAX_SIDE);
  if (size->n_mines > hunch_field_size_count_cells (size))
    return refuse (error, _ ("There are more mines than cells"));

  return TRUE;
}

static gboolean
is_blank (const char *line)
{
  return line[strspn (line, " \t")] == '\0';
}

static gboolean
parse_row (HunchPosition *position, guint row, const char *line, guint line_number, GError **error)
{
  guint width = position->size.width;
  guint column = 0;

  /* A space is a zero, so only those past the last column are padding. */
  for (; *line != '\0' && column < width; line++, column++)
    if (*line == ' ' || (*line >= '0' && *line <= '8'))
      position->clues[row * width + column] = (gint8) (*line == ' ' ? 0 : *line - '0');
    else if (strchr (COVERED_SYMBOLS, *line) == NULL)
      /* Translators: the placeholders are a line and a column of a file. H is not translated. */
      return refuse (error, _ ("Line %u, column %u: expected 0 to 8, or H for a covered cell"),
                     line_number, column + 1);

  if (column < width || !is_blank (line))
    /* Translators: the placeholders are a line of a file, and two numbers of cells. */
    return refuse (error, _ ("Line %u: the row’s length is %u, but the width is given as %u"),
                   line_number, column + (guint) g_utf8_strlen (line, -1), width);

  return TRUE;
}

static HunchPosition *
parse_lines (char **lines, GError **error)
{
  g_autoptr (HunchPosition) position = NULL;
  HunchFieldSize size = { 0 };
  guint n_rows = 0;
  guint line = 0;

  while (lines[line] != NULL && is_blank (lines[line]))
    line++;
  if (!hunch_field_size_parse (lines[line] != NULL ? lines[line] : "", 1, &size, error))
    return NULL;

  position = hunch_position_new (&size);
  for (line++; lines[line] != NULL; line++)
    {
      /* A blank line as long as a row is a row of zeros. */
      if (is_blank (lines[line]) && (n_rows >= size.height || strlen (lines[line]) < size.width))
        continue;
      if (n_rows < size.height && !parse_row (position, n_rows, lines[line], line + 1, error))
        return NULL;
      n_rows++;
    }

  if (n_rows != size.height)
    {
      /* Translators: both placeholders are numbers of rows. */
      refuse (error, _ ("The number of rows is %u, but the height is given as %u"), n_rows,
              size.height);
      return NULL;
    }

  return g_steal_pointer (&position);
}

static char *
decode (const char *text, gsize length)
{
  gboolean is_utf16 =
      length >= 2 && (memcmp (text, "\xff\xfe", 2) == 0 || memcmp (text, "\xfe\xff", 2) == 0);

  if (is_utf16)
    return g_convert (text, (gssize) length, "UTF-8", "UTF-16", NULL, NULL, NULL);
  return g_utf8_make_valid (text, (gssize) length);
}

HunchPosition *
hunch_position_parse (const char *text, gsize length, GError **error)
{
  g_autofree char *decoded = NULL;
  g_autoptr (GString) clean = NULL;
  g_auto (GStrv) lines = NULL;

  if (length > HUNCH_MAX_POSITION_BYTES)
    {
      refuse (error, _ ("The text is too long to be a position"));
      return NULL;
    }

  decoded = decode (text, length);
  clean = g_string_new (NULL);
  for (const char *at = decoded; at != NULL && *at != '\0'; at++)
    if (at[0] != '\r' || at[1] != '\n')
      g_string_append_c (clean, *at);
  if (g_str_has_prefix (clean->str, BYTE_ORDER_MARK))
    g_string_erase (clean, 0, strlen (BYTE_ORDER_MARK));

  lines = g_strsplit_set (clean->str, "\r\n", -1);
  return parse_lines (lines, error);
}
