/* The game IDs of Mines and Guess in Simon Tatham's Portable Puzzle Collection. */

#include "records/formats/hunch-puzzle.h"

#define SHA1_BYTES 20
#define BITS_PER_DIGIT 4
#define BITS_PER_BYTE 8
#define HIGH_BIT 0x80U
#define MAX_BITMAP_BYTES (HUNCH_MAX_SIDE * HUNCH_MAX_SIDE / BITS_PER_BYTE)

static gboolean
fail (HunchRecordsError *fault, HunchRecordsError cause)
{
  *fault = cause;
  return FALSE;
}

/* For something that should have come next. */
static gboolean
fail_at (HunchScanner *scanner, HunchRecordsError *fault)
{
  return fail (fault, hunch_scanner_is_done (scanner) ? HUNCH_RECORDS_ERROR_CUT_OFF
                                                      : HUNCH_RECORDS_ERROR_DAMAGED);
}

/* A number too large to hold is as good as any other past the limits. */
static gboolean
take_number (HunchScanner *scanner, guint *number)
{
  const char *start = scanner->at;

  if (hunch_scanner_take_uint (scanner, number))
    return TRUE;

  while (scanner->at < scanner->end && g_ascii_isdigit (*scanner->at))
    scanner->at++;

  *number = G_MAXUINT;
  return scanner->at > start;
}

static gboolean
take_colon (HunchScanner *scanner, HunchRecordsError *fault)
{
  if (hunch_scanner_take (scanner, "#"))
    return fail (fault, HUNCH_RECORDS_ERROR_SEED_ONLY);

  return hunch_scanner_take (scanner, ":") || fail_at (scanner, fault);
}

/* Whether the last piece of the digits from @start to @end could be the first word of a sentence
 * that follows an ID that is cut off, as "a" or "bad" could. */
static gboolean
ends_in_a_word (const HunchPastedText *text, const char *start, const char *end)
{
  if (!g_ascii_isalpha (*end))
    return FALSE;

  for (const char *at = end - 1; at > start && g_ascii_isalpha (*at); at--)
    if (hunch_pasted_text_breaks_at (text, at))
      return TRUE;

  return FALSE;
}

/* The hex digits of @n_bits, which end the ID. @bytes start as zeros. */
static gboolean
take_hex (const HunchPastedText *text,
          HunchScanner *scanner,
          guint8 *bytes,
          guint n_bits,
          HunchRecordsError *fault)
{
  const char *start = scanner->at;

  for (guint i = 0; i * BITS_PER_DIGIT < n_bits; i++, scanner->at++)
    {
      if (!g_ascii_isxdigit (*scanner->at))
        return fail (fault, hunch_pasted_text_breaks_at (text, scanner->at)
                                ? HUNCH_RECORDS_ERROR_CUT_OFF
                                : HUNCH_RECORDS_ERROR_DAMAGED);

      bytes[i / 2] |= g_ascii_xdigit_value (*scanner->at) << (i % 2 == 0 ? BITS_PER_DIGIT : 0);
    }

  if (!hunch_pasted_text_breaks_at (text, scanner->at))
    return fail (fault, HUNCH_RECORDS_ERROR_DAMAGED);

  return !ends_in_a_word (text, start, scanner->at) || fail (fault, HUNCH_RECORDS_ERROR_CUT_OFF);
}

/* XORs @target with SHA-1 (seed + "0"), SHA-1 (seed + "1") and so on. */
static void
apply_stream (guint8 *target, guint target_length, const guint8 *seed, guint seed_length)
{
  guint8 digest[SHA1_BYTES];

  for (guint i = 0; i < target_length; i++)
    {
      if (i % SHA1_BYTES == 0)
        {
          g_autoptr (GChecksum) sha1 = g_checksum_new (G_CHECKSUM_SHA1);
          g_autofree char *counter = g_strdup_printf ("%u", i / SHA1_BYTES);

          g_checksum_update (sha1, seed, seed_length);
          g_checksum_update (sha1, (const guchar *) counter, -1);
          g_checksum_get_digest (sha1, digest, &(gsize){ sizeof digest });
        }

      target[i] ^= digest[i % SHA1_BYTES];
    }
}

static void
unmask (guint8 *bytes, guint n_bits)
{
  guint length = (n_bits + BITS_PER_BYTE - 1) / BITS_PER_BYTE;
  guint half = length / 2;

  apply_stream (bytes + half, length - half, bytes, half);
  bytes[length - 1] &= G_MAXUINT8 << (length * BITS_PER_BYTE - n_bits);
  apply_stream (bytes, half, bytes + half, length - half);
}

static gboolean
took_capital (const HunchPastedText *text, const HunchScanner *scanner)
{
  return g_ascii_isupper (text->bare[scanner->at - 1 - text->lower]);
}

/* "cCOLOURSpPEGSgTRIES", "b" or "B", "m" or "M", then ":" and a masked byte for each peg. */
static gboolean
read_guess (HunchPuzzle *puzzle,
            const HunchPastedText *text,
            HunchScanner *scanner,
            HunchRecordsError *fault)
{
  HunchMastermindSettings *settings = &puzzle->setup.mastermind;
  HunchCodeRules *rules = &settings->rules;
  guint8 bytes[HUNCH_MAX_PEGS] = { 0 };
  gboolean is_all_capitals;

  puzzle->setup.kind = HUNCH_GAME_KIND_MASTERMIND;
  *settings = (HunchMastermindSettings){ .rules = { HUNCH_PIN_RULE_CLASSIC, .repeats = TRUE } };

  if (!take_number (scanner, &rules->n_colors) || !hunch_scanner_take (scanner, "p"))
    return fail (fault, HUNCH_RECORDS_ERROR_NOT_A_CODE);

  is_all_capitals = took_capital (text, scanner);
  if (!take_number (scanner, &rules->n_pegs) || !hunch_scanner_take (scanner, "g") ||
      !take_number (scanner, &settings->n_tries))
    return fail_at (scanner, fault);

  hunch_scanner_take (scanner, "b");
  /* Only here does case matter, and in an ID that is all capitals it says nothing. */
  if (hunch_scanner_take (scanner, "m"))
    rules->repeats = is_all_capitals || !took_capital (text, scanner);
  if (!take_colon (scanner, fault))
    return FALSE;
  if (!hunch_mastermind_settings_are_valid (settings))
    return fail (fault, HUNCH_RECORDS_ERROR_PAST_LIMITS);
  if (!take_hex (text, scanner, bytes, rules->n_pegs * BITS_PER_BYTE, fault))
    return FALSE;

  unmask (bytes, rules->n_pegs * BITS_PER_BYTE);
  for (guint hole = 0; hole < rules->n_pegs; hole++)
    {
      if (bytes[hole] < 1 || bytes[hole] > rules->n_colors)
        return fail (fault, HUNCH_RECORDS_ERROR_DAMAGED);

      puzzle->secret.pegs[hole] = bytes[hole] - 1;
    }

  return TRUE;
}

/* "WIDTHxHEIGHT" or a square's "SIDE", perhaps "nMINES", perhaps "a", then ":". Without "n" the
 * mines are left at 0. */
static gboolean
read_mines_size (HunchFieldSize *size, HunchScanner *scanner, HunchRecordsError *fault)
{
  if (!take_number (scanner, &size->width))
    return fail (fault, HUNCH_RECORDS_ERROR_NOT_A_CODE);

  size->height = size->width;
  if ((hunch_scanner_take (scanner, "x") && !take_number (scanner, &size->height)) ||
      (hunch_scanner_take (scanner, "n") && !take_number (scanner, &size->n_mines)))
    return fail_at (scanner, fault);

  hunch_scanner_take (scanner, "a");
  if (!take_colon (scanner, fault))
    return FALSE;
  if (hunch_scanner_take (scanner, "r"))
    return fail (fault, HUNCH_RECORDS_ERROR_SEED_ONLY);

  return hunch_field_size_is_playable (&(HunchFieldSize){ size->width, size->height, 1 }) ||
         fail (fault, HUNCH_RECORDS_ERROR_PAST_LIMITS);
}

static gboolean
starts_on_zero (const HunchPuzzle *puzzle)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_field_size_list_neighbors (&puzzle->setup.minehunter.size,
                                                       puzzle->first_cell, neighbors);

  for (guint i = 0; i < n_neighbors; i++)
    if (puzzle->mines[neighbors[i]])
      return FALSE;

  return TRUE;
}

/* The size, then "X,Y," for the first cell, "m" (masked) or "u", and the bitmap of the mines. */
static gboolean
read_mines (HunchPuzzle *puzzle,
            const HunchPastedText *text,
            HunchScanner *scanner,
            HunchRecordsError *fault)
{
  HunchFieldSize *size = &puzzle->setup.minehunter.size;
  guint8 bitmap[MAX_BITMAP_BYTES] = { 0 };
  guint n_mines = 0;
  gboolean masked;
  guint x;
  guint y;

  puzzle->setup.kind = HUNCH_GAME_KIND_MINEHUNTER;
  puzzle->setup.minehunter = (HunchMinehunterSettings){ .style = HUNCH_STYLE_SWEEP };
  if (!read_mines_size (size, scanner, fault))
    return FALSE;
  if (!take_number (scanner, &x) || !hunch_scanner_take (scanner, ",") ||
      !take_number (scanner, &y) || !hunch_scanner_take (scanner, ","))
    return fail_at (scanner, fault);
  if (x >= size->width || y >= size->height)
    return fail (fault, HUNCH_RECORDS_ERROR_DAMAGED);

  masked = !hunch_scanner_take (scanner, "u") && hunch_scanner_take (scanner, "m");
  if (!take_hex (text, scanner, bitmap, hunch_field_size_count_cells (size), fault))
    return FALSE;
  if (masked)
    unmask (bitmap, hunch_field_size_count_cells (size));

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    {
      puzzle->mines[cell] = (bitmap[cell / BITS_PER_BYTE] & HIGH_BIT >> cell % BITS_PER_BYTE) != 0;
      n_mines += puzzle->mines[cell];
    }

  puzzle->first_cell = y * size->width + x;
  if (size->n_mines == 0)
    size->n_mines = n_mines;

  /* There is no checksum. But a masked field comes from the generator, which starts on a zero,
   * and a typo unmasks to noise. */
  return (hunch_field_size_is_playable (size) && (!masked || starts_on_zero (puzzle))) ||
         fail (fault, HUNCH_RECORDS_ERROR_DAMAGED);
}

gboolean
hunch_tatham_id_read (HunchPuzzle *puzzle,
                      const HunchPastedText *text,
                      HunchScanner *scanner,
                      HunchRecordsError *fault)
{
  if (hunch_scanner_take (scanner, "c"))
    return read_guess (puzzle, text, scanner, fault);

  return read_mines (puzzle, text, scanner, fault);
}
