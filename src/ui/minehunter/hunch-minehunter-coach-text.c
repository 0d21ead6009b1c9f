#include "ui/minehunter/hunch-minehunter-coach-text.h"

#include "ui/minehunter/hunch-deduction-text.h"

#include <glib/gi18n.h>

/* More cells than this are counted instead of named. */
#define MAX_CELLS_NAMED 3

int
hunch_minehunter_round_chance (double chance)
{
  int percent = (int) round (100 * chance);

  return hunch_chance_to_knowledge (chance) == HUNCH_KNOWN_NOTHING ? CLAMP (percent, 1, 99)
                                                                   : percent;
}

char *
hunch_minehunter_format_chance (double chance, gboolean exact)
{
  int percent = hunch_minehunter_round_chance (chance);

  if (exact || hunch_chance_to_knowledge (chance) != HUNCH_KNOWN_NOTHING)
    /* Translators: a percentage. */
    return g_strdup_printf (_ ("%d%%"), percent);

  /* Translators: a percentage that is only an estimate. It must fit in a cell of the minefield. */
  return g_strdup_printf (_ ("≈%d%%"), percent);
}

static void
say_if_approximate (HunchNarration *self, gboolean exact)
{
  if (!exact)
    hunch_narration_add (
        self, _ ("The field is too tangled to work out exactly, so the odds are estimates."));
}

static void
say_safest (HunchNarration *self, guint cell, double chance, gboolean exact)
{
  g_autofree char *percentage = hunch_minehunter_format_chance (chance, exact);

  hunch_narration_add (
      self,
      /* Translators: a row and a column of the minefield, then a percentage such as "17%". */
      _ ("Safest cell: row %u, column %u, where the chance of a mine is %s."),
      HUNCH_ROW_AND_COLUMN (self, cell), percentage);
}

char *
hunch_minehunter_explain_where (const HunchMineAdvice *advice, guint part)
{
  HunchNarration narration = hunch_narration_begin (&advice->size);

  if (advice->kind == HUNCH_MINE_ADVICE_WRONG_FLAG)
    hunch_narration_add (&narration, _ ("One of your flags is wrong."));

  if (advice->kind == HUNCH_MINE_ADVICE_FIRST_MOVE)
    hunch_narration_add (&narration, _ ("There are no numbers to go by yet."));
  else if (advice->kind == HUNCH_MINE_ADVICE_GUESS && advice->odds->exact)
    hunch_narration_add (&narration, _ ("No cell is certainly safe, so you have to guess."));
  else if (advice->kind == HUNCH_MINE_ADVICE_GUESS)
    hunch_narration_add (&narration, _ ("No cell could be proven safe."));
  else
    hunch_narration_add_where (&narration, hunch_mine_advice_get_deduction (advice, part));

  return hunch_narration_end (&narration);
}

char *
hunch_minehunter_explain_why (const HunchMineAdvice *advice, guint part)
{
  HunchNarration narration = hunch_narration_begin (&advice->size);

  if (advice->kind == HUNCH_MINE_ADVICE_FIRST_MOVE)
    hunch_narration_add (&narration, _ ("The first cell is never a mine."));
  else if (advice->kind == HUNCH_MINE_ADVICE_GUESS)
    {
      say_safest (&narration, advice->cell, advice->odds->chances[advice->cell],
                  advice->odds->exact);
      say_if_approximate (&narration, advice->odds->exact);
    }
  else
    hunch_narration_add_why (&narration, hunch_mine_advice_get_deduction (advice, part));

  return hunch_narration_end (&narration);
}

/* The advice's own cell if it is among @cells, as that is the nearest. */
static guint
pick_start (const HunchMineAdvice *advice, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    if (g_array_index (cells, guint, i) == advice->cell)
      return advice->cell;

  return g_array_index (cells, guint, 0);
}

static void
say_reveal (HunchNarration *self, guint cell)
{
  /* Translators: the placeholders are a row and a column of the minefield. */
  hunch_narration_add (self, _ ("Reveal row %u, column %u."), HUNCH_ROW_AND_COLUMN (self, cell));
}

static void
say_reveals (HunchNarration *self, const HunchMineAdvice *advice, const GArray *cells)
{
  if (cells->len <= MAX_CELLS_NAMED)
    for (guint i = 0; i < cells->len; i++)
      say_reveal (self, g_array_index (cells, guint, i));
  else
    hunch_narration_add (self,
                         /* Translators: how many cells (four or more), then a row and a column. */
                         ngettext ("Reveal the %u safe cell, starting at row %u, column %u.",
                                   "Reveal the %u safe cells, starting at row %u, column %u.",
                                   cells->len),
                         cells->len, HUNCH_ROW_AND_COLUMN (self, pick_start (advice, cells)));
}

static void
say_flags (HunchNarration *self, const HunchMineAdvice *advice, const GArray *cells)
{
  if (cells->len <= MAX_CELLS_NAMED)
    for (guint i = 0; i < cells->len; i++)
      /* Translators: "Flag" is a verb. The placeholders are a row and a column. */
      hunch_narration_add (self, _ ("Flag row %u, column %u."),
                           HUNCH_ROW_AND_COLUMN (self, g_array_index (cells, guint, i)));
  else
    hunch_narration_add (
        self,
        /* Translators: "Flag" is a verb. How many mines (four or more), then a row and a column. */
        ngettext ("Flag the %u mine, starting at row %u, column %u.",
                  "Flag the %u mines, starting at row %u, column %u.", cells->len),
        cells->len, HUNCH_ROW_AND_COLUMN (self, pick_start (advice, cells)));
}

char *
hunch_minehunter_explain_move (const HunchMineAdvice *advice, guint part)
{
  const HunchDeduction *deduction = hunch_mine_advice_get_deduction (advice, part);
  gboolean is_last = part + 1 == hunch_mine_advice_count_parts (advice);
  HunchNarration narration = hunch_narration_begin (&advice->size);

  if (is_last && advice->cell_is_flagged)
    /* Translators: the placeholders are a row and a column of the minefield. */
    hunch_narration_add (&narration, _ ("Take the flag off row %u, column %u."),
                         HUNCH_ROW_AND_COLUMN (&narration, advice->cell));

  if (deduction == NULL)
    say_reveal (&narration, advice->cell);
  else if (!is_last || !advice->cell_is_flagged)
    {
      if (part == 0 && advice->spare_flag != HUNCH_NO_CELL)
        hunch_narration_add (
            &narration,
            /* Translators: the placeholders are the row and column of a flag. */
            _ ("You are out of flags, so take back the most doubtful, in row %u, column %u."),
            HUNCH_ROW_AND_COLUMN (&narration, advice->spare_flag));
      say_flags (&narration, advice, deduction->mines);
      say_reveals (&narration, advice, deduction->safe);
    }

  if (!is_last)
    hunch_narration_add (&narration, _ ("The next step builds on this."));

  return hunch_narration_end (&narration);
}

static void
say_move (HunchNarration *self, const HunchMineReviewStep *step, guint number)
{
  if (step->move.kind == HUNCH_MINE_MOVE_CHORD)
    /* Translators: the number of a move, then the row and column of the number that was clicked. */
    hunch_narration_add (self, _ ("Move %u: the cells around row %u, column %u."), number,
                         HUNCH_ROW_AND_COLUMN (self, step->move.cell));
  else
    /* Translators: the number of a move, then the row and column of the cell that it revealed. */
    hunch_narration_add (self, _ ("Move %u: row %u, column %u."), number,
                         HUNCH_ROW_AND_COLUMN (self, step->move.cell));
}

static void
say_forced_guess (HunchNarration *self, const HunchMineReviewStep *step)
{
  g_autofree char *percentage = hunch_minehunter_format_chance (step->chance, step->exact);

  /* Translators: no cell was certainly safe. %s is a percentage such as "17%". */
  hunch_narration_add (self, _ ("A forced guess: the chance of a mine was %s."), percentage);
  if (hunch_mine_review_step_was_safest (step))
    hunch_narration_add (self, _ ("It was as safe as any."));
  else
    say_safest (self, step->key_cell, step->key_chance, step->exact);
}

static void
say_needless_guess (HunchNarration *self, const HunchMineReviewStep *step)
{
  g_autofree char *percentage = hunch_minehunter_format_chance (step->chance, step->exact);

  /* Translators: another cell was certainly safe. %s is a percentage such as "17%". */
  hunch_narration_add (self, _ ("A needless guess: the chance of a mine was %s."), percentage);
  /* Translators: the placeholders are a row and a column of the minefield. */
  hunch_narration_add (self, _ ("Row %u, column %u was certainly safe."),
                       HUNCH_ROW_AND_COLUMN (self, step->key_cell));
}

static void
say_verdict (HunchNarration *self, const HunchMineReviewStep *step)
{
  switch (step->verdict)
    {
    case HUNCH_MINE_VERDICT_OPENING:
      hunch_narration_add (self, _ ("The first cell is never a mine."));
      break;
    case HUNCH_MINE_VERDICT_HINT:
      hunch_narration_add (self, _ ("A hint revealed this cell."));
      break;
    case HUNCH_MINE_VERDICT_PROVEN_SAFE:
      hunch_narration_add (self, _ ("The numbers proved this move safe."));
      break;
    case HUNCH_MINE_VERDICT_FORCED_GUESS:
      say_forced_guess (self, step);
      break;
    case HUNCH_MINE_VERDICT_NEEDLESS_GUESS:
      say_needless_guess (self, step);
      break;
    case HUNCH_MINE_VERDICT_PROVABLE_MINE:
      /* Translators: the placeholders are a row and a column of the minefield. */
      hunch_narration_add (self, _ ("Row %u, column %u was certainly a mine."),
                           HUNCH_ROW_AND_COLUMN (self, step->key_cell));
      break;
    default:
      g_return_if_reached ();
    }
}

char *
hunch_minehunter_describe_review_step (const HunchMineReview *review, guint index)
{
  const HunchMineReviewStep *step;
  HunchNarration narration;

  g_return_val_if_fail (index < review->n_steps, NULL);

  step = &review->steps[index];
  narration = hunch_narration_begin (&review->settings.size);
  say_move (&narration, step, index + 1);
  if (step->exploded)
    hunch_narration_add (&narration, _ ("It hit a mine."));
  say_verdict (&narration, step);

  if (step->deduction != NULL)
    {
      hunch_narration_add_where (&narration, step->deduction);
      hunch_narration_add_why (&narration, step->deduction);
    }

  say_if_approximate (&narration, step->exact);
  return hunch_narration_end (&narration);
}

static void
say_win (HunchNarration *self, const HunchMineReview *review)
{
  guint n_forced = review->n_forced_guesses;
  guint n_needless = review->n_needless_guesses;

  if (review->headline == HUNCH_MINE_HEADLINE_WON_BY_LOGIC)
    hunch_narration_add (self, _ ("You won by logic alone."));
  else if (review->headline == HUNCH_MINE_HEADLINE_WON_WITH_HINTS)
    hunch_narration_add (self, _ ("You won with hints, and never guessed."));
  else if (review->headline == HUNCH_MINE_HEADLINE_WON_WITH_LUCKY_FLAGS)
    hunch_narration_add (self, _ ("You won with a lucky flag."));
  else if (review->headline == HUNCH_MINE_HEADLINE_WON_WITH_FORCED_GUESSES)
    hunch_narration_add (self,
                         /* Translators: a guess is forced when no cell is certainly safe. */
                         ngettext ("You won, surviving %u forced guess.",
                                   "You won, surviving %u forced guesses.", n_forced),
                         n_forced);
  else
    hunch_narration_add (self,
                         /* Translators: how many guesses were made although a cell was certainly
                          * safe, then the number of the riskiest such move. */
                         ngettext ("You won despite %u needless guess, at move %u.",
                                   "You won despite %u needless guesses, the riskiest at move %u.",
                                   n_needless),
                         n_needless, review->key_step + 1);
}

static void
say_loss (HunchNarration *self, const HunchMineReview *review)
{
  if (review->headline == HUNCH_MINE_HEADLINE_GAVE_UP)
    hunch_narration_add (self, _ ("You gave up."));
  else if (review->headline == HUNCH_MINE_HEADLINE_LOST_TO_FIFTY_FIFTY)
    hunch_narration_add (self, _ ("You lost to a forced 50/50."));
  else if (review->headline == HUNCH_MINE_HEADLINE_LOST_TO_SAFEST_GUESS)
    hunch_narration_add (self, _ ("You lost to a forced guess, as safe as any."));
  else if (review->headline == HUNCH_MINE_HEADLINE_LOST_TO_RISKIER_GUESS)
    hunch_narration_add (self, _ ("You had to guess, but there was a safer cell."));
  else
    /* Translators: %u is the number of the move that lost the game. */
    hunch_narration_add (self, _ ("Move %u was avoidable."), review->key_step + 1);
}

char *
hunch_minehunter_describe_review_headline (const HunchMineReview *review)
{
  HunchNarration narration = hunch_narration_begin (&review->settings.size);

  if (review->won)
    say_win (&narration, review);
  else
    say_loss (&narration, review);

  say_if_approximate (&narration, review->exact);
  return hunch_narration_end (&narration);
}

char *
hunch_minehunter_describe_review_figures (const HunchMineReview *review)
{
  HunchNarration narration = hunch_narration_begin (&review->settings.size);

  if (hunch_style_get_rules (review->settings.style)->keeps_score)
    {
      /* Translators: how many cells the hunter walked. */
      hunch_narration_add (&narration, _ ("Steps walked: %u"), review->steps_walked);
      /* Translators: the points of the safe cells that were never revealed. */
      hunch_narration_add (&narration, _ ("Points left behind: %u"), review->points_left_behind);
      return hunch_narration_end (&narration);
    }

  /* Translators: 3BV, which is not translated, is the fewest clicks that clear a minefield. The
   * placeholders are how many of those clicks the player got through, and how many there are. */
  hunch_narration_add (&narration, _ ("3BV (fewest clicks): %u of %u"), review->cleared_3bv,
                       review->total_3bv);
  if (review->speed_3bv > 0)
    /* Translators: 3BV is not translated. The placeholder is a speed, such as 1.25. */
    hunch_narration_add (&narration, _ ("3BV per second: %.2f"), review->speed_3bv);

  return hunch_narration_end (&narration);
}
