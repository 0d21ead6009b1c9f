/* Our own puzzle codes. docs/file-formats.md describes them. */

#include "records/formats/hunch-format.h"
#include "records/formats/hunch-puzzle.h"

#define VERSION '1'
#define SYMBOL_BITS 5
#define SYMBOL_MASK ((1U << SYMBOL_BITS) - 1)
#define GROUP_SYMBOLS 5
#define LENGTH_SYMBOLS 3
#define CHECK_SYMBOLS 6
#define HEAD_SYMBOLS (LENGTH_SYMBOLS + CHECK_SYMBOLS)

#define PEG_BITS 4
#define CELL_BITS 14

/* Crockford's base 32, which leaves out the letters that are mistaken for digits. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* With the lowest bit, which tells the kind. */
static const guint key_bits[] = {
  [HUNCH_GAME_KIND_MASTERMIND] = 16,
  [HUNCH_GAME_KIND_MINEHUNTER] = 31,
};

/* Symbols as a run of bits, the lowest first. */
typedef struct
{
  GByteArray *symbols;
  guint position;
} Bits;

static void
put_bits (Bits *bits, guint value, guint n_bits)
{
  for (guint i = 0; i < n_bits; i++, bits->position++)
    {
      if (bits->position % SYMBOL_BITS == 0)
        g_byte_array_append (bits->symbols, &(guint8){ 0 }, 1);
      bits->symbols->data[bits->symbols->len - 1] |= (value >> i & 1)
                                                     << bits->position % SYMBOL_BITS;
    }
}

/* Past the end there are zeros. */
static guint
take_bits (Bits *bits, guint n_bits)
{
  guint value = 0;

  for (guint i = 0; i < n_bits; i++, bits->position++)
    if (bits->position / SYMBOL_BITS < bits->symbols->len)
      value |=
          (bits->symbols->data[bits->position / SYMBOL_BITS] >> bits->position % SYMBOL_BITS & 1U)
          << i;

  return value;
}

static guint
compute_check (const guint8 *body, guint length)
{
  g_autofree char *text = g_malloc (length + 1);

  for (guint i = 0; i < length; i++)
    text[i] = alphabet[body[i]];

  return hunch_format_checksum ((HunchScanner){ text, text + length }) >>
         (32 - CHECK_SYMBOLS * SYMBOL_BITS);
}

/* Its own inverse. Seeded by the check, so that like puzzles get codes that are nothing alike. */
static void
mask (guint8 *body, guint length, guint check)
{
  HunchRandom random = hunch_random_from_seed (check);

  for (guint i = 0; i < length; i++)
    body[i] ^= hunch_random_next (&random) & SYMBOL_MASK;
}

static void
put_puzzle (Bits *bits, const HunchPuzzle *puzzle)
{
  const HunchSetup *setup = &puzzle->setup;

  put_bits (bits, hunch_setup_get_key (setup), key_bits[setup->kind]);
  if (setup->kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      for (guint hole = 0; hole < setup->mastermind.rules.n_pegs; hole++)
        put_bits (bits, puzzle->secret.pegs[hole], PEG_BITS);
      return;
    }

  put_bits (bits, puzzle->first_cell, CELL_BITS);
  for (guint cell = 0; cell < hunch_field_size_count_cells (&setup->minehunter.size); cell++)
    put_bits (bits, puzzle->mines[cell], 1);
}

static gboolean
take_puzzle (Bits *bits, HunchPuzzle *puzzle)
{
  HunchSetup *setup = &puzzle->setup;
  guint kind = take_bits (bits, 1);

  if (!hunch_setup_from_key (setup, take_bits (bits, key_bits[kind] - 1) << 1 | kind))
    return FALSE;

  if (setup->kind == HUNCH_GAME_KIND_MASTERMIND)
    {
      for (guint hole = 0; hole < setup->mastermind.rules.n_pegs; hole++)
        puzzle->secret.pegs[hole] = take_bits (bits, PEG_BITS);
      return !setup->mastermind.player_hides;
    }

  puzzle->first_cell = take_bits (bits, CELL_BITS);
  for (guint cell = 0; cell < hunch_field_size_count_cells (&setup->minehunter.size); cell++)
    puzzle->mines[cell] = take_bits (bits, 1);

  return TRUE;
}

char *
hunch_base32_code_write (const HunchPuzzle *puzzle)
{
  g_autoptr (GByteArray) body = g_byte_array_new ();
  g_autoptr (GByteArray) symbols = g_byte_array_new ();
  GString *text = g_string_new (HUNCH_BASE32_CODE_PREFIX);
  Bits head = { symbols };
  guint check;

  put_puzzle (&(Bits){ body }, puzzle);
  check = compute_check (body->data, body->len);
  mask (body->data, body->len, check);

  put_bits (&head, body->len, LENGTH_SYMBOLS * SYMBOL_BITS);
  put_bits (&head, check, CHECK_SYMBOLS * SYMBOL_BITS);
  g_byte_array_append (symbols, body->data, body->len);

  g_string_append_c (text, VERSION);
  for (guint i = 0; i < symbols->len; i++)
    {
      if (i % GROUP_SYMBOLS == 0)
        g_string_append_c (text, '-');
      g_string_append_c (text, alphabet[symbols->data[i]]);
    }

  return g_string_free (text, FALSE);
}

static char
mend_lookalike (char character)
{
  char upper = g_ascii_toupper (character);

  if (upper == 'O')
    return '0';

  return upper == 'I' || upper == 'L' ? '1' : upper;
}

/* Marks are passed over. U, the one other letter that is no symbol, reads as V. */
static GByteArray *
read_symbols (const char *text)
{
  GByteArray *symbols = g_byte_array_new ();

  for (; *text != '\0'; text++)
    if (g_ascii_isalnum (*text))
      {
        guint8 symbol = 0;

        while (alphabet[symbol] < mend_lookalike (*text))
          symbol++;
        g_byte_array_append (symbols, &symbol, 1);
      }

  return symbols;
}

/* For any @version but ours. */
static HunchRecordsError
judge_version (char version)
{
  if (version == '\0')
    return HUNCH_RECORDS_ERROR_CUT_OFF;
  if (g_ascii_isdigit (version) && version > VERSION)
    return HUNCH_RECORDS_ERROR_NEWER_VERSION;

  return HUNCH_RECORDS_ERROR_NOT_A_CODE;
}

gboolean
hunch_base32_code_read (HunchPuzzle *puzzle, const char *text, HunchRecordsError *fault)
{
  g_autoptr (GByteArray) symbols = NULL;
  Bits bits = { NULL };
  guint length;
  guint check;

  if (mend_lookalike (*text) != VERSION)
    {
      *fault = judge_version (*text);
      return FALSE;
    }

  *fault = HUNCH_RECORDS_ERROR_DAMAGED;
  bits.symbols = symbols = read_symbols (text + 1);
  length = take_bits (&bits, LENGTH_SYMBOLS * SYMBOL_BITS);
  check = take_bits (&bits, CHECK_SYMBOLS * SYMBOL_BITS);
  if (symbols->len <= HEAD_SYMBOLS)
    {
      *fault = HUNCH_RECORDS_ERROR_CUT_OFF;
      return FALSE;
    }

  /* Whatever follows the stated length is the rest of a sentence. */
  g_byte_array_remove_range (symbols, 0, HEAD_SYMBOLS);
  g_byte_array_set_size (symbols, MIN (symbols->len, length));
  mask (symbols->data, symbols->len, check);
  if (compute_check (symbols->data, symbols->len) != check)
    {
      if (symbols->len < length)
        *fault = HUNCH_RECORDS_ERROR_CUT_OFF;
      return FALSE;
    }

  bits.position = 0;
  return take_puzzle (&bits, puzzle) && symbols->len == length &&
         (bits.position + SYMBOL_BITS - 1) / SYMBOL_BITS == length;
}
