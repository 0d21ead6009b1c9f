#include "config.h"

#include "minehunter/solver/hunch-position-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define COVERED_SYMBOLS "HhFfMm?."
#define LAYOUT_SYMBOLS "*Ss"
#define SIZE_PATTERN "^\\s*([0-9]+)\\s*[x×]\\s*([0-9]+)\\s*[x×/]\\s*([0-9]+)\\s*$"

typedef struct
{
  /* The symbols that are read as a covered cell. */
  const char *covered_symbols;
  HunchPosition *position;
  /* What was written for each cell. */
  char symbols[HUNCH_MAX_SIDE * HUNCH_MAX_SIDE];
} Grid;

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
parse_row (Grid *grid, guint row, const char *line, guint line_number, GError **error)
{
  HunchPosition *position = grid->position;
  guint width = position->size.width;
  guint column = 0;

  memcpy (&grid->symbols[(gsize) row * width], line, strnlen (line, width));

  /* A space is a zero, so only those past the last column are padding. */
  for (; *line != '\0' && column < width; line++, column++)
    if (*line == ' ' || (*line >= '0' && *line <= '8'))
      position->clues[row * width + column] = (gint8) (*line == ' ' ? 0 : *line - '0');
    else if (strchr (grid->covered_symbols, *line) == NULL)
      /* Translators: the placeholders are a line and a column of a file. H is not translated. */
      return refuse (error, _ ("Line %u, column %u: expected 0 to 8, or H for a covered cell"),
                     line_number, column + 1);

  if (column < width || !is_blank (line))
    /* Translators: the placeholders are a line of a file, and two numbers of cells. */
    return refuse (error, _ ("Line %u: the row’s length is %u, but the width is given as %u"),
                   line_number, column + (guint) g_utf8_strlen (line, -1), width);

  return TRUE;
}

/* The first of @lines that is a size, or the NULL that ends them. */
static char **
find_size (char **lines)
{
  g_autoptr (GRegex) pattern = g_regex_new (SIZE_PATTERN, G_REGEX_CASELESS, 0, NULL);

  while (*lines != NULL && (is_blank (*lines) || !g_regex_match (pattern, *lines, 0, NULL)))
    lines++;

  return lines;
}

static gboolean
is_row (const Grid *grid, const char *line)
{
  g_autofree char *symbols = g_strconcat (" 012345678", grid->covered_symbols, NULL);
  guint width = grid->position->size.width;

  return strspn (line, symbols) >= width && is_blank (line + width);
}

static gboolean
parse_lines (Grid *grid, char **lines, GError **error)
{
  char **line = find_size (lines);
  HunchFieldSize size = { 0 };
  guint n_rows = 0;

  if (!hunch_field_size_parse (*line != NULL ? *line : "", 1, &size, error))
    return FALSE;

  grid->position = hunch_position_new (&size);
  for (line++; *line != NULL; line++)
    {
      /* A blank line as long as a row is a row of zeros. */
      if (is_blank (*line) && (n_rows >= size.height || strlen (*line) < size.width))
        continue;
      /* One row too many is a fault, but other text under the rows is not. */
      if (n_rows >= size.height && !is_row (grid, *line))
        break;
      if (n_rows < size.height && !parse_row (grid, n_rows, *line, line - lines + 1, error))
        return FALSE;
      n_rows++;
    }

  if (n_rows != size.height)
    /* Translators: both placeholders are numbers of rows. */
    return refuse (error, _ ("The number of rows is %u, but the height is given as %u"), n_rows,
                   size.height);
  if (*find_size (line) != NULL)
    return refuse (error, _ ("This text is ambiguous: it holds more than one puzzle."));

  return TRUE;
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

static HunchPosition *
parse_grid (Grid *grid, const char *text, gsize length, GError **error)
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
  if (!parse_lines (grid, lines, error))
    g_clear_pointer (&grid->position, hunch_position_free);

  return grid->position;
}

HunchPosition *
hunch_position_parse (const char *text, gsize length, GError **error)
{
  return parse_grid (&(Grid){ COVERED_SYMBOLS }, text, length, error);
}

HunchPosition *
hunch_position_parse_with_mines (const char *text,
                                 gsize length,
                                 HunchField **field,
                                 guint *first_cell,
                                 GError **error)
{
  Grid grid = { COVERED_SYMBOLS LAYOUT_SYMBOLS };
  HunchPosition *position = parse_grid (&grid, text, length, error);
  guint8 mines[sizeof grid.symbols];

  *field = NULL;
  *first_cell = HUNCH_NO_CELL;
  if (position == NULL || memchr (grid.symbols, '*', sizeof grid.symbols) == NULL)
    return position;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&position->size); cell++)
    {
      mines[cell] = grid.symbols[cell] == '*';
      if (g_ascii_toupper (grid.symbols[cell]) == 'S' && *first_cell == HUNCH_NO_CELL)
        *first_cell = cell;
    }

  *field = hunch_field_new (position->size.width, position->size.height, mines);
  return position;
}
