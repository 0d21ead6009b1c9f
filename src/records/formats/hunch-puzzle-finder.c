/* Tries every place in a text where a puzzle could start. A place that fails is blamed only if it
 * looks like a code, so that "Hunch 1.0" or "at 9:30" is just talk. */

#include "records/formats/hunch-puzzle.h"

#include <string.h>

#define LOWER_PREFIX "hunch"
/* A game ID has its colon this near its start. */
#define LONGEST_ID_HEAD 48

/* How only a game ID begins, and how one does that is all there is of the text. */
#define SURE_ID_START "\\d+(x\\d+)?(n\\d+)?a?:(\\d+,\\d+,|r\\d+,)|\\d+x\\d+n\\d+a?#|c\\d+p\\d+g\\d"
#define LONE_ID_START "\\d+x\\d*(n\\d*)?a?([:#]|$)|c\\d+p"
/* A link to a seed, as against "my 9x9 #1". */
#define LINKED_SEED "(?<=[:#])\\d+x\\d+a?#"

typedef struct
{
  const HunchPastedText *text;
  GRegex *id_start;
  HunchPuzzle *candidate;

  HunchPuzzle *found;
  /* Puzzles are the same if their codes are. NULL until one is found. */
  char *found_code;
  gboolean is_ambiguous;
  HunchRecordsError fault;
} Search;

static gboolean
layout_is_sound (const HunchPuzzle *puzzle)
{
  const HunchFieldSize *size = &puzzle->setup.minehunter.size;
  guint n_mines = 0;

  if (puzzle->setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    return hunch_code_can_be_secret (&puzzle->setup.mastermind.rules, &puzzle->secret);

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    n_mines += puzzle->mines[cell];

  return n_mines == size->n_mines && puzzle->first_cell < hunch_field_size_count_cells (size) &&
         !puzzle->mines[puzzle->first_cell];
}

static void
blame (Search *search, HunchRecordsError fault)
{
  if (search->found_code != NULL || search->fault != HUNCH_RECORDS_ERROR_NOT_A_CODE)
    return;

  search->fault = fault;
  search->found->setup = search->candidate->setup;
}

static void
accept_candidate (Search *search)
{
  g_autofree char *code = NULL;

  if (!layout_is_sound (search->candidate))
    {
      blame (search, HUNCH_RECORDS_ERROR_DAMAGED);
      return;
    }

  code = hunch_base32_code_write (search->candidate);
  if (search->found_code != NULL)
    {
      search->is_ambiguous |= !g_str_equal (code, search->found_code);
      return;
    }

  search->found_code = g_steal_pointer (&code);
  *search->found = *search->candidate;
}

/* @start follows the prefix. A code has its version right there, or a letter that looks like it. */
static gboolean
looks_like_own_code (const HunchPastedText *text, const char *start)
{
  if (*start == '\0')
    return text->length == strlen (LOWER_PREFIX);

  return !hunch_pasted_text_breaks_at (text, start) &&
         (g_ascii_isdigit (*start) || hunch_pasted_text_breaks_at (text, start + 1));
}

/* The prefix has a letter that no code has, so a code ends before the next prefix. */
static void
try_own_codes (Search *search)
{
  const HunchPastedText *text = search->text;
  const char *next = strstr (text->lower, LOWER_PREFIX);

  while (next != NULL)
    {
      const char *start = next + strlen (LOWER_PREFIX);
      g_autofree char *code = NULL;
      HunchRecordsError fault;

      next = strstr (start, LOWER_PREFIX);
      code = next != NULL ? g_strndup (start, next - start) : g_strdup (start);
      *search->candidate = (HunchPuzzle){ 0 };
      if (hunch_base32_code_read (search->candidate, code, &fault))
        accept_candidate (search);
      else if (looks_like_own_code (text, start))
        blame (search, fault);
    }
}

static gboolean
could_start_id (const HunchPastedText *text, const char *at)
{
  gsize offset = at - text->lower;
  gsize head_length = MIN (LONGEST_ID_HEAD, text->length - offset);

  if (!hunch_pasted_text_breaks_at (text, at) || !g_ascii_isdigit (at[*at == 'c']))
    return FALSE;
  /* The end of a size that was folded is not a size of its own. */
  if (offset >= 2 && strchr ("xn", at[-1]) != NULL && g_ascii_isdigit (at[-2]))
    return FALSE;

  return head_length < LONGEST_ID_HEAD || memchr (at, ':', head_length) != NULL ||
         memchr (at, '#', head_length) != NULL;
}

static gboolean
looks_like_id (const Search *search, const char *at)
{
  const HunchPastedText *text = search->text;
  gsize offset = at - text->lower;

  return g_regex_match_full (search->id_start, text->lower,
                             (gssize) MIN (text->length, offset + LONGEST_ID_HEAD), (int) offset,
                             G_REGEX_MATCH_DEFAULT, NULL, NULL);
}

static void
try_game_ids (Search *search)
{
  const HunchPastedText *text = search->text;
  const char *end = text->lower + text->length;

  for (const char *at = text->lower; at < end; at++)
    {
      HunchScanner scanner = { at, end };
      HunchRecordsError fault;

      if (!could_start_id (text, at))
        continue;

      if (hunch_tatham_id_read (search->candidate, text, &scanner, &fault))
        {
          accept_candidate (search);
          at = scanner.at - 1;
        }
      else if (looks_like_id (search, at))
        blame (search, fault);
    }
}

gboolean
hunch_puzzle_find (HunchPuzzle *puzzle, const char *text, HunchRecordsError *fault)
{
  g_autoptr (HunchPastedText) pasted = hunch_pasted_text_new (text);
  /* The text is ASCII, and need not be checked anew at each place. */
  g_autoptr (GRegex) id_start =
      g_regex_new (SURE_ID_START "|^(" LONE_ID_START ")|" LINKED_SEED,
                   G_REGEX_ANCHORED | G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree HunchPuzzle *candidate = g_new0 (HunchPuzzle, 1);
  Search search = { pasted, id_start, candidate, puzzle, .fault = HUNCH_RECORDS_ERROR_NOT_A_CODE };
  g_autofree char *found_code = NULL;

  try_own_codes (&search);
  try_game_ids (&search);

  found_code = search.found_code;
  *fault = search.is_ambiguous ? HUNCH_RECORDS_ERROR_AMBIGUOUS : search.fault;
  return found_code != NULL && !search.is_ambiguous;
}
