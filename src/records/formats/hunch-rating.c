#include "records/formats/hunch-rating.h"

#include "mastermind/coach/hunch-code-rating.h"
#include "minehunter/coach/hunch-mine-review.h"

#define FIRST_WORD "rated"
#define MAX_WORD_SIZE 32

G_STATIC_ASSERT (HUNCH_N_CODE_TECHNIQUES <= HUNCH_MAX_DEDUCTION_KINDS);
G_STATIC_ASSERT (HUNCH_N_PATTERNS <= HUNCH_MAX_DEDUCTION_KINDS);

static HunchRating
make_rating (int skill, int luck, const guint *n_missed, guint n_kinds)
{
  HunchRating self = { HUNCH_RATING_STATE_RATED, skill, luck };

  if (skill < 0)
    return (HunchRating){ HUNCH_RATING_STATE_EMPTY };

  for (guint kind = 0; kind < n_kinds; kind++)
    self.n_missed[kind] = MIN (n_missed[kind], G_MAXUINT8);

  return self;
}

static HunchRating
rate_mastermind (HunchMastermindGame *game, GCancellable *cancellable)
{
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (game);
  HunchCodeRating rating;

  /* The guesses were the computer's. */
  if (history->settings.player_hides)
    return (HunchRating){ HUNCH_RATING_STATE_EMPTY };
  if (!hunch_code_rate_game (history, cancellable, &rating, NULL))
    return (HunchRating){ HUNCH_RATING_STATE_UNKNOWN };

  return make_rating (rating.skill, rating.luck, rating.n_missed, HUNCH_N_CODE_TECHNIQUES);
}

static HunchRating
rate_minehunter (HunchMinehunterGame *game, GCancellable *cancellable)
{
  g_autoptr (HunchMineTranscript) transcript = NULL;
  HunchMineRating rating;

  if (hunch_minehunter_game_get_first_cell (game) == HUNCH_NO_CELL)
    return (HunchRating){ HUNCH_RATING_STATE_EMPTY };

  transcript = hunch_mine_transcript_new (game);
  if (!hunch_mine_rate_game (transcript, cancellable, &rating, NULL))
    return (HunchRating){ HUNCH_RATING_STATE_UNKNOWN };

  return make_rating (rating.skill, rating.luck, rating.n_missed, HUNCH_N_PATTERNS);
}

HunchRating
hunch_rating_for_game (HunchGame *game, GCancellable *cancellable)
{
  if (HUNCH_IS_MASTERMIND_GAME (game))
    return rate_mastermind (HUNCH_MASTERMIND_GAME (game), cancellable);

  return rate_minehunter (HUNCH_MINEHUNTER_GAME (game), cancellable);
}

const char *
hunch_deduction_kind_get_name (HunchGameKind game_kind, guint kind)
{
  if (game_kind == HUNCH_GAME_KIND_MASTERMIND)
    return kind < HUNCH_N_CODE_TECHNIQUES ? hunch_code_technique_get_name (kind) : NULL;

  return kind < HUNCH_N_PATTERNS ? hunch_pattern_get_id (kind) : NULL;
}

void
hunch_rating_write (const HunchRating *self, HunchGameKind kind, const char *id, GString *text)
{
  gsize start = text->len;

  g_return_if_fail (self->state != HUNCH_RATING_STATE_UNKNOWN);

  g_string_append_printf (text, FIRST_WORD " %s %s", id, hunch_game_kind_get_name (kind));
  if (self->state == HUNCH_RATING_STATE_RATED)
    g_string_append_printf (text, " %u %u", self->skill, self->luck);

  for (guint i = 0; i < HUNCH_MAX_DEDUCTION_KINDS; i++)
    if (self->n_missed[i] > 0)
      g_string_append_printf (text, " %s %u", hunch_deduction_kind_get_name (kind, i),
                              self->n_missed[i]);

  hunch_format_seal (text, start);
}

static gboolean
take_byte (HunchScanner *line, guint max, guint8 *byte)
{
  guint64 number;

  if (!hunch_scanner_take_uint64 (line, max, &number))
    return FALSE;

  *byte = number;
  return TRUE;
}

/* A kind that we do not know is passed over, so that a later version can add one. */
static gboolean
read_missed (HunchRating *self, HunchGameKind game_kind, HunchScanner *line)
{
  char word[MAX_WORD_SIZE];
  guint8 count;

  if (!hunch_scanner_take_word (line, word, sizeof word) || !take_byte (line, G_MAXUINT8, &count))
    return FALSE;

  for (guint kind = 0; kind < HUNCH_MAX_DEDUCTION_KINDS; kind++)
    if (g_strcmp0 (word, hunch_deduction_kind_get_name (game_kind, kind)) == 0)
      self->n_missed[kind] = count;

  return TRUE;
}

gboolean
hunch_rating_read (HunchRating *self, char id[HUNCH_ID_SIZE], HunchScanner line)
{
  HunchScanner start = line;
  HunchGameKind kind = 0;

  if (!hunch_scanner_take (&start, FIRST_WORD) || !hunch_format_unseal (&line) ||
      !hunch_scanner_take (&line, FIRST_WORD) || !hunch_format_take_id (&line, id))
    return FALSE;

  while (!hunch_scanner_take (&line, hunch_game_kind_get_name (kind)))
    if (++kind == HUNCH_N_GAME_KINDS)
      return FALSE;

  *self = (HunchRating){ HUNCH_RATING_STATE_EMPTY };
  if (hunch_scanner_is_done (&line))
    return TRUE;

  self->state = HUNCH_RATING_STATE_RATED;
  if (!take_byte (&line, HUNCH_MAX_RATING, &self->skill) ||
      !take_byte (&line, HUNCH_MAX_RATING, &self->luck))
    return FALSE;

  while (!hunch_scanner_is_done (&line))
    if (!read_missed (self, kind, &line))
      return FALSE;

  return TRUE;
}
