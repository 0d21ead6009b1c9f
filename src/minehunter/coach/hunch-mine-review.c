#include "minehunter/coach/hunch-mine-review.h"

#include "minehunter/rules/hunch-3bv.h"
#include "minehunter/solver/hunch-proof.h"

#define MAX_WORK_PER_CHORD 30000000
#define NEGLIGIBLE_RISK 0.01
#define ROUNDING 1e-9
#define MS_PER_SECOND 1000.0

struct HunchMineTranscript
{
  HunchMinehunterSettings settings;
  HunchField *field;
  HunchMineMove *moves;
  guint n_moves;
  guint steps_walked;
  guint64 elapsed_ms;
};

typedef struct
{
  HunchMinehunterBoard board;
  /* What the player had seen, and what has been proven from it so far. Only these are judged by. */
  HunchPosition *position;
  HunchClueGrid *grid;
  GCancellable *cancellable;
} Replay;

/* The cells that one move uncovers of itself, before any flood. */
typedef struct
{
  guint cells[HUNCH_MAX_NEIGHBORS];
  guint n_cells;
} Reveal;

HunchMineTranscript *
hunch_mine_transcript_new (HunchMinehunterGame *game)
{
  HunchMineTranscript *self;
  const HunchMineMove *moves;

  g_return_val_if_fail (hunch_game_is_over (HUNCH_GAME (game)), NULL);

  self = g_new (HunchMineTranscript, 1);
  moves = hunch_minehunter_game_get_moves (game, &self->n_moves);
  self->moves = g_memdup2 (moves, self->n_moves * sizeof (HunchMineMove));
  self->settings = *hunch_minehunter_game_get_settings (game);
  self->field = hunch_field_ref (hunch_minehunter_game_get_field (game));
  self->steps_walked = hunch_minehunter_game_get_steps (game);
  self->elapsed_ms = hunch_game_get_elapsed_ms (HUNCH_GAME (game));
  return self;
}

void
hunch_mine_transcript_free (HunchMineTranscript *self)
{
  hunch_field_unref (self->field);
  g_free (self->moves);
  g_free (self);
}

static void
replay_clear (Replay *self)
{
  hunch_minehunter_board_clear (&self->board);
  hunch_position_free (self->position);
  hunch_clue_grid_free (self->grid);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Replay, replay_clear)

static guint
count_cells (const Replay *self)
{
  return hunch_field_size_count_cells (&self->position->size);
}

static void
play (Replay *self, HunchMineMove move)
{
  guint n_unseen = self->board.n_revealed;

  hunch_minehunter_board_apply (&self->board, move);
  n_unseen = self->board.n_revealed - n_unseen;

  for (guint cell = move.cell; n_unseen > 0; cell = (cell + 1) % count_cells (self))
    if (self->board.cells[cell].state == HUNCH_CELL_REVEALED &&
        self->position->clues[cell] == HUNCH_COVERED)
      {
        guint number = hunch_field_get_number (self->board.field, cell);

        self->position->clues[cell] = (gint8) number;
        hunch_clue_grid_set_clue (self->grid, cell, number);
        n_unseen--;
      }

  hunch_clue_grid_propagate (self->grid);
}

static Reveal
list_revealed (const Replay *self, HunchMineMove move)
{
  guint neighbors[HUNCH_MAX_NEIGHBORS];
  guint n_neighbors = hunch_clue_grid_list_neighbors (self->grid, move.cell, neighbors);
  Reveal reveal = { 0 };

  if (move.kind != HUNCH_MINE_MOVE_CHORD)
    return (Reveal){ { move.cell }, 1 };

  for (guint i = 0; i < n_neighbors; i++)
    if (self->position->clues[neighbors[i]] == HUNCH_COVERED &&
        self->board.cells[neighbors[i]].state != HUNCH_CELL_FLAGGED)
      reveal.cells[reveal.n_cells++] = neighbors[i];

  return reveal;
}

static gboolean
is_known_safe (const Replay *self, const Reveal *reveal)
{
  for (guint i = 0; i < reveal->n_cells; i++)
    if (self->grid->cells[reveal->cells[i]].knowledge != HUNCH_KNOWN_SAFE)
      return FALSE;

  return TRUE;
}

/* The cells of a chord are not independent, so the layouts that spare them all are counted. */
static void
weigh_risk (Replay *self, const HunchOdds *odds, const Reveal *reveal, HunchMineReviewStep *step)
{
  g_autoptr (HunchClueGrid) spared = hunch_clue_grid_copy (self->grid);
  g_autofree double *chances = g_new (double, count_cells (self));
  HunchEffort effort = { MAX_WORK_PER_CHORD, self->cancellable };
  HunchLayoutCount layouts = { chances };
  HunchCountResult result = HUNCH_LAYOUTS_TOO_HARD;

  for (guint i = 0; i < reveal->n_cells; i++)
    {
      step->chance += (1 - step->chance) * odds->chances[reveal->cells[i]];
      hunch_clue_grid_settle (spared, reveal->cells[i], HUNCH_KNOWN_SAFE);
    }

  if (reveal->n_cells == 1)
    return;
  if (odds->exact)
    result = hunch_odds_count_exactly (&layouts, spared, &effort);

  if (result == HUNCH_LAYOUTS_COUNTED)
    step->chance = 1 - hunch_tally_divide (layouts.total, odds->n_layouts);
  else if (result == HUNCH_LAYOUTS_NONE_FIT)
    step->chance = 1;
  else
    step->exact = FALSE;
}

/* Looks for the easiest proof of any wanted cell, and makes the nearest such cell the key. */
static gboolean
find_deduction (Replay *self, const HunchOdds *odds, guint8 *wanted, HunchMineReviewStep *step)
{
  HunchProofRequest request = { self->position, odds, NULL, wanted, step->move.cell };
  g_autoptr (GPtrArray) proof = hunch_proof_find (&request, self->cancellable);

  if (proof == NULL)
    return FALSE;

  step->deduction = hunch_deduction_ref (proof->pdata[proof->len - 1]);
  step->key_cell = hunch_proof_get_cell (proof, &request);
  step->key_chance = odds->chances[step->key_cell];
  return TRUE;
}

static void
find_safest (Replay *self, const HunchOdds *odds, HunchMineReviewStep *step)
{
  step->key_chance = 1;
  for (guint cell = 0; cell < count_cells (self); cell++)
    if (self->position->clues[cell] == HUNCH_COVERED && odds->chances[cell] < step->key_chance)
      {
        step->key_cell = cell;
        step->key_chance = odds->chances[cell];
      }
}

static HunchMineVerdict
judge_by_odds (Replay *self, const HunchOdds *odds, const Reveal *reveal, HunchMineReviewStep *step)
{
  g_autofree guint8 *wanted = g_new0 (guint8, count_cells (self));

  hunch_odds_settle_certain (odds->chances, self->grid);
  if (is_known_safe (self, reveal))
    return HUNCH_MINE_VERDICT_PROVEN_SAFE;

  step->exact = odds->exact;
  for (guint i = 0; i < reveal->n_cells; i++)
    wanted[reveal->cells[i]] = odds->chances[reveal->cells[i]] == 1;
  if (find_deduction (self, odds, wanted, step))
    {
      step->chance = 1;
      return HUNCH_MINE_VERDICT_PROVABLE_MINE;
    }

  weigh_risk (self, odds, reveal, step);
  for (guint cell = 0; cell < count_cells (self); cell++)
    wanted[cell] = odds->chances[cell] == 0;
  if (find_deduction (self, odds, wanted, step))
    return HUNCH_MINE_VERDICT_NEEDLESS_GUESS;

  find_safest (self, odds, step);
  return HUNCH_MINE_VERDICT_FORCED_GUESS;
}

/* If cancelled, the verdict means nothing. */
static HunchMineVerdict
judge (Replay *self, HunchMineReviewStep *step)
{
  Reveal reveal = list_revealed (self, step->move);
  g_autoptr (HunchOdds) odds = NULL;

  if (step->move.kind == HUNCH_MINE_MOVE_HINT)
    return HUNCH_MINE_VERDICT_HINT;
  if (self->board.n_revealed == 0)
    return HUNCH_MINE_VERDICT_OPENING;

  if (!is_known_safe (self, &reveal))
    odds = hunch_odds_new_for_grid (self->grid, self->cancellable, NULL);
  return odds != NULL ? judge_by_odds (self, odds, &reveal, step) : HUNCH_MINE_VERDICT_PROVEN_SAFE;
}

gboolean
hunch_mine_review_step_was_safest (const HunchMineReviewStep *step)
{
  return step->chance < step->key_chance + NEGLIGIBLE_RISK;
}

static HunchMineHeadline
headline_loss (HunchMineReview *self)
{
  const HunchMineReviewStep *last = self->n_steps > 0 ? &self->steps[self->n_steps - 1] : NULL;

  if (last == NULL || !last->exploded)
    return HUNCH_MINE_HEADLINE_GAVE_UP;

  self->key_step = self->n_steps - 1;
  if (last->verdict != HUNCH_MINE_VERDICT_FORCED_GUESS)
    return HUNCH_MINE_HEADLINE_LOST_AVOIDABLY;
  if (!hunch_mine_review_step_was_safest (last))
    return HUNCH_MINE_HEADLINE_LOST_TO_RISKIER_GUESS;
  if (last->exact && G_APPROX_VALUE (last->chance, 0.5, ROUNDING))
    return HUNCH_MINE_HEADLINE_LOST_TO_FIFTY_FIFTY;

  return HUNCH_MINE_HEADLINE_LOST_TO_SAFEST_GUESS;
}

static gboolean
is_all_certain (Replay *replay)
{
  g_autoptr (HunchOdds) odds = hunch_odds_new_for_grid (replay->grid, replay->cancellable, NULL);

  if (odds != NULL)
    hunch_odds_settle_certain (odds->chances, replay->grid);
  return replay->grid->n_unknown == 0;
}

static HunchMineHeadline
headline_win (HunchMineReview *self, Replay *replay)
{
  gboolean hinted = FALSE;
  double worst = 0;

  for (guint i = 0; i < self->n_steps; i++)
    {
      const HunchMineReviewStep *step = &self->steps[i];

      hinted |= step->verdict == HUNCH_MINE_VERDICT_HINT;
      if (step->verdict == HUNCH_MINE_VERDICT_NEEDLESS_GUESS && step->chance >= worst)
        {
          worst = step->chance;
          self->key_step = i;
        }
    }

  if (self->n_needless_guesses > 0)
    return HUNCH_MINE_HEADLINE_WON_WITH_NEEDLESS_GUESSES;
  if (!is_all_certain (replay))
    return HUNCH_MINE_HEADLINE_WON_WITH_LUCKY_FLAGS;
  if (self->n_forced_guesses > 0)
    return HUNCH_MINE_HEADLINE_WON_WITH_FORCED_GUESSES;

  return hinted ? HUNCH_MINE_HEADLINE_WON_WITH_HINTS : HUNCH_MINE_HEADLINE_WON_BY_LOGIC;
}

static void
sum_up (HunchMineReview *self, const HunchMineTranscript *transcript, Replay *replay)
{
  guint n_safe = count_cells (replay) - self->settings.size.n_mines;

  self->exact = TRUE;
  for (guint i = 0; i < self->n_steps; i++)
    {
      self->exact &= self->steps[i].exact;
      self->n_forced_guesses += self->steps[i].verdict == HUNCH_MINE_VERDICT_FORCED_GUESS;
      self->n_needless_guesses += self->steps[i].verdict == HUNCH_MINE_VERDICT_NEEDLESS_GUESS;
    }

  self->won = hunch_minehunter_board_is_won (&replay->board);
  self->headline = self->won ? headline_win (self, replay) : headline_loss (self);

  self->total_3bv = hunch_3bv_count (transcript->field, NULL);
  self->cleared_3bv = hunch_3bv_count (transcript->field, replay->position);
  if (transcript->elapsed_ms > 0)
    self->speed_3bv = self->cleared_3bv * MS_PER_SECOND / (double) transcript->elapsed_ms;

  self->steps_walked = transcript->steps_walked;
  self->points_left_behind = (n_safe - replay->board.n_revealed) * HUNCH_POINTS_PER_CELL;
}

static void
review_move (HunchMineReview *self, Replay *replay, HunchMineMove move, guint n_moves_before)
{
  HunchMineReviewStep *step = &self->steps[self->n_steps];

  if (!hunch_mine_move_needs_field (move) || move.kind == HUNCH_MINE_MOVE_GIVE_UP)
    {
      play (replay, move);
      return;
    }

  *step = (HunchMineReviewStep){ move, n_moves_before, .key_cell = HUNCH_NO_CELL, .exact = TRUE };
  step->verdict = judge (replay, step);
  play (replay, move);
  step->exploded = replay->board.lost;
  self->n_steps++;
}

HunchMineReview *
hunch_mine_review_new (const HunchMineTranscript *transcript,
                       HunchMineReviewProgress progress,
                       gpointer user_data,
                       GCancellable *cancellable,
                       GError **error)
{
  g_autoptr (HunchMineReview) self = g_new0 (HunchMineReview, 1);
  g_auto (Replay) replay = {
    .position = hunch_position_new (&transcript->settings.size),
    .grid = hunch_clue_grid_new (&transcript->settings.size),
    .cancellable = cancellable,
  };

  hunch_minehunter_board_init (&replay.board, &transcript->settings);
  replay.board.field = hunch_field_ref (transcript->field);
  self->settings = transcript->settings;
  self->steps = g_new0 (HunchMineReviewStep, transcript->n_moves);

  for (guint i = 0; i < transcript->n_moves && !g_cancellable_is_cancelled (cancellable); i++)
    {
      review_move (self, &replay, transcript->moves[i], i);
      if (progress != NULL)
        progress ((i + 1.0) / transcript->n_moves, user_data);
    }

  sum_up (self, transcript, &replay);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
hunch_mine_review_free (HunchMineReview *self)
{
  for (guint i = 0; i < self->n_steps; i++)
    g_clear_pointer (&self->steps[i].deduction, hunch_deduction_unref);

  g_free (self->steps);
  g_free (self);
}
