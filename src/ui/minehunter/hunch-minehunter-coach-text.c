#include "ui/minehunter/hunch-minehunter-coach-text.h"

#include "ui/minehunter/hunch-deduction-text.h"

#include <glib/gi18n.h>

static char *
format_chance (double chance, gboolean exact)
{
  int percent = hunch_chance_to_percent (chance);

  if (exact || hunch_chance_to_knowledge (chance) != HUNCH_KNOWN_NOTHING)
    /* Translators: a percentage. */
    return g_strdup_printf (_ ("%d%%"), percent);

  /* Translators: a percentage that is only an estimate. It must fit in a cell of the minefield. */
  return g_strdup_printf (_ ("≈%d%%"), percent);
}

static void
say_if_approximate (GString *text, gboolean exact)
{
  if (!exact)
    hunch_add_sentence (
        text, _ ("The field is too tangled to work out exactly, so the odds are estimates."));
}

char *
hunch_minehunter_describe_odds (int percent_elsewhere, gboolean exact)
{
  GString *text = g_string_new (NULL);

  if (percent_elsewhere != HUNCH_NO_ODDS)
    /* Translators: the odds are drawn on the cells next to a number. This is the one figure for all
     * the other covered cells. */
    hunch_add_sentence (text, _ ("Chance of a mine elsewhere: %d%%"), percent_elsewhere);

  say_if_approximate (text, exact);
  return g_string_free (text, FALSE);
}

/* Whether every cell that is in doubt shows the same percentage as the one advised. */
static gboolean
are_guesses_alike (const HunchMineAdvice *advice)
{
  const double *chances = advice->odds->chances;

  for (guint cell = 0; cell < hunch_field_size_count_cells (&advice->size); cell++)
    if (hunch_chance_to_knowledge (chances[cell]) == HUNCH_KNOWN_NOTHING &&
        hunch_chance_to_percent (chances[cell]) != hunch_chance_to_percent (chances[advice->cell]))
      return FALSE;

  return TRUE;
}

static void
say_guess (GString *text, const HunchMineAdvice *advice, guint step)
{
  gboolean exact = advice->odds->exact;
  g_autofree char *percentage = format_chance (advice->odds->chances[advice->cell], exact);

  if (step == 0)
    {
      hunch_add_sentence (text, exact ? _ ("No cell is certainly safe, so you have to guess.")
                                      : _ ("No cell could be proven safe."));
      return;
    }

  if (are_guesses_alike (advice))
    /* Translators: %s is a percentage such as "17%". */
    hunch_add_sentence (
        text, _ ("All guesses are about equally risky: the chance of a mine is %s."), percentage);
  else
    /* Translators: %s is a percentage such as "17%". */
    hunch_add_sentence (text, _ ("The framed cell is the safest: the chance of a mine is %s."),
                        percentage);
  say_if_approximate (text, exact);
}

/* What must be done about the flags before the move. */
static void
say_flag_to_take (GString *text, const HunchMineAdvice *advice)
{
  if (advice->spare_flag != HUNCH_NO_CELL)
    hunch_add_sentence (
        text, _ ("You are out of flags, so take back the framed one, which is the most doubtful."));
  else if (advice->cell_is_flagged && hunch_mine_advice_count_parts (advice) == 1)
    /* Translators: the coach says that a flagged cell should be revealed. */
    hunch_add_sentence (text, _ ("Take the flag off first."));
}

char *
hunch_minehunter_describe_advice (const HunchMineAdvice *advice, guint step)
{
  const HunchDeduction *deduction = hunch_mine_advice_get_deduction (advice, 0);
  gboolean is_last = step + 1 == hunch_mine_advice_count_steps (advice);
  GString *text = g_string_new (NULL);

  if (advice->kind == HUNCH_MINE_ADVICE_WRONG_FLAG && step == 0)
    hunch_add_sentence (text, _ ("One of your flags is wrong."));

  if (deduction != NULL)
    hunch_deduction_tell (deduction, step, text);
  else if (is_last)
    hunch_add_sentence (text, _ ("Reveal the framed cell."));
  else if (advice->kind == HUNCH_MINE_ADVICE_GUESS)
    say_guess (text, advice, step);
  else
    hunch_add_sentence (text, step == 0 ? _ ("There are no numbers to go by yet.")
                                        : _ ("The first cell is never a mine."));

  if (is_last)
    say_flag_to_take (text, advice);
  if (is_last && hunch_mine_advice_count_parts (advice) > 1)
    hunch_add_sentence (text, _ ("The next step builds on this."));

  return g_string_free (text, FALSE);
}

char *
hunch_minehunter_describe_task (const HunchDeduction *example, guint n_cells_to_go)
{
  GString *text = g_string_new (NULL);

  hunch_add_sentence (text,
                      /* Translators: what is left to do in a lesson. "Flag" is a verb. */
                      ngettext ("Reveal or flag the %u cell that is certain.",
                                "Reveal or flag the %u cells that are certain.", n_cells_to_go),
                      n_cells_to_go);
  if (example != NULL)
    hunch_deduction_tell (example, 1, text);
  if (example != NULL && example->trial != NULL)
    /* Translators: follows "Suppose…" in a lesson. "Explain" is the coach's button. */
    hunch_add_sentence (text, _ ("What would follow? Explain plays it out."));

  return g_string_free (text, FALSE);
}

char *
hunch_minehunter_describe_objection (const HunchMineObjection *objection)
{
  const HunchDeduction *deduction = objection->deduction;
  gboolean is_flag = objection->move.kind == HUNCH_MINE_MOVE_FLAG;
  GString *text = g_string_new (NULL);

  if (deduction == NULL)
    {
      /* Translators: a lesson holds back a move, and draws where else the mines could be. */
      hunch_add_sentence (text, _ ("That would be a guess: the mines could also lie as shown."));
      return g_string_free (text, FALSE);
    }

  if (is_flag)
    /* Translators: a lesson holds back a flag that the player tried to plant. */
    hunch_add_sentence (text, _ ("That flag would be wrong."));
  if (deduction->trial != NULL)
    hunch_deduction_tell (deduction, 1, text);
  else
    hunch_add_sentence (text, is_flag ? _ ("The framed cell is safe.")
                                      : _ ("The framed cell is a mine."));

  hunch_deduction_tell (deduction, hunch_deduction_count_steps (deduction) - 2, text);
  return g_string_free (text, FALSE);
}

static void
say_forced_guess (GString *text, const HunchMineReviewStep *step)
{
  g_autofree char *percentage = format_chance (step->chance, step->exact);
  g_autofree char *safest = format_chance (step->key_chance, step->exact);

  /* Translators: no cell was certainly safe. %s is a percentage such as "17%". */
  hunch_add_sentence (text, _ ("A forced guess: the chance of a mine was %s."), percentage);
  if (step->verdict == HUNCH_MINE_VERDICT_RISKY_GUESS)
    /* Translators: %s is the chance of a mine in that cell, such as "8%". */
    hunch_add_sentence (text, _ ("The circled cell was safer, at %s."), safest);
  else if (step->exact)
    hunch_add_sentence (text, step->exploded ? _ ("No move was better: it was bad luck.")
                                             : _ ("No move was better."));
}

static void
say_needless_guess (GString *text, const HunchMineReviewStep *step)
{
  g_autofree char *percentage = format_chance (step->chance, step->exact);

  /* Translators: another cell was certainly safe. %s is a percentage such as "17%". */
  hunch_add_sentence (text, _ ("A needless guess: the chance of a mine was %s."), percentage);
  hunch_add_sentence (text, _ ("Every ticked cell was certainly safe."));
}

char *
hunch_minehunter_describe_verdict (const HunchMineReviewStep *step)
{
  GString *text = g_string_new (NULL);

  if (step->verdict == HUNCH_MINE_VERDICT_OPENING)
    hunch_add_sentence (text, _ ("The first cell is never a mine."));
  else if (step->verdict == HUNCH_MINE_VERDICT_HINT)
    hunch_add_sentence (text, _ ("A hint revealed this cell."));
  else if (step->verdict == HUNCH_MINE_VERDICT_PROVEN_SAFE)
    hunch_add_sentence (text, _ ("The numbers proved this move safe."));
  else if (step->verdict == HUNCH_MINE_VERDICT_NEEDLESS_GUESS)
    say_needless_guess (text, step);
  else if (step->verdict == HUNCH_MINE_VERDICT_PROVABLE_MINE)
    hunch_add_sentence (text, _ ("The numbers proved that this move would hit a mine."));
  else
    say_forced_guess (text, step);

  if (step->deduction != NULL)
    {
      g_autofree char *name = hunch_deduction_dup_name (step->deduction);

      /* Translators: %s is the kind of deduction that the player overlooked. */
      hunch_add_sentence (text, _ ("Missed: %s"), name);
    }

  return g_string_free (text, FALSE);
}

static void
say_win (GString *text, const HunchMineReview *review)
{
  guint n_forced = review->n_forced_guesses;
  guint n_needless = review->n_needless_guesses;

  if (review->headline == HUNCH_MINE_HEADLINE_WON_BY_LOGIC)
    hunch_add_sentence (text, _ ("You won by logic alone."));
  else if (review->headline == HUNCH_MINE_HEADLINE_WON_WITH_HINTS)
    hunch_add_sentence (text, _ ("You won with hints, and never guessed."));
  else if (review->headline == HUNCH_MINE_HEADLINE_WON_WITH_LUCKY_FLAGS)
    hunch_add_sentence (text, _ ("You won with a lucky flag."));
  else if (review->headline == HUNCH_MINE_HEADLINE_WON_WITH_FORCED_GUESSES)
    hunch_add_sentence (text,
                        /* Translators: a guess is forced when no cell is certainly safe. */
                        ngettext ("You won, surviving %u forced guess.",
                                  "You won, surviving %u forced guesses.", n_forced),
                        n_forced);
  else
    hunch_add_sentence (text,
                        /* Translators: how many guesses were made although a cell was certainly
                         * safe, then the number of the riskiest such move. */
                        ngettext ("You won despite %u needless guess, at move %u.",
                                  "You won despite %u needless guesses, the riskiest at move %u.",
                                  n_needless),
                        n_needless, review->key_move);
}

static void
say_loss (GString *text, const HunchMineReview *review)
{
  if (review->headline == HUNCH_MINE_HEADLINE_GAVE_UP)
    hunch_add_sentence (text, _ ("You gave up."));
  else if (review->headline == HUNCH_MINE_HEADLINE_LOST_TO_FIFTY_FIFTY)
    hunch_add_sentence (text, _ ("You lost to a forced 50/50."));
  else if (review->headline == HUNCH_MINE_HEADLINE_LOST_TO_BEST_GUESS)
    hunch_add_sentence (text, _ ("You lost to a forced guess, as good as any."));
  else if (review->headline == HUNCH_MINE_HEADLINE_LOST_TO_RISKIER_GUESS)
    hunch_add_sentence (text, _ ("You had to guess, but there was a safer cell."));
  else
    /* Translators: %u is the number of the move that lost the game. */
    hunch_add_sentence (text, _ ("Move %u was avoidable."), review->key_move);
}

char *
hunch_minehunter_describe_review_headline (const HunchMineReview *review)
{
  GString *text;

  if (review->n_pending > 0)
    /* Translators: the heading of a long game's review, until all its moves have been judged. */
    return g_strdup (_ ("Weighing the guesses…"));

  text = g_string_new (NULL);
  if (review->won)
    say_win (text, review);
  else
    say_loss (text, review);

  return g_string_free (text, FALSE);
}

char *
hunch_minehunter_describe_review_figures (const HunchMineReview *review)
{
  GString *text = g_string_new (NULL);

  say_if_approximate (text, review->exact);
  if (hunch_style_get_rules (review->transcript->settings.style)->keeps_score)
    {
      /* Translators: how many cells the hunter walked. */
      hunch_add_sentence (text, _ ("Steps walked: %u"), review->transcript->steps_walked);
      /* Translators: the points of the safe cells that were never revealed. */
      hunch_add_sentence (text, _ ("Points left behind: %u"), review->points_left_behind);
      return g_string_free (text, FALSE);
    }

  /* Translators: 3BV, which is not translated, is the fewest clicks that clear a minefield. The
   * placeholders are how many of those clicks the player got through, and how many there are. */
  hunch_add_sentence (text, _ ("3BV (fewest clicks): %u of %u"), review->cleared_3bv,
                      review->total_3bv);
  if (review->speed_3bv > 0)
    /* Translators: 3BV is not translated. The placeholder is a speed, such as 1.25. */
    hunch_add_sentence (text, _ ("3BV per second: %.2f"), review->speed_3bv);

  return g_string_free (text, FALSE);
}
