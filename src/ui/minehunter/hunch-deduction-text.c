#include "ui/minehunter/hunch-deduction-text.h"

#include <glib/gi18n.h>

const char *
hunch_pattern_get_name (HunchPattern pattern)
{
  static const char *const names[HUNCH_N_PATTERNS] = {
    /* Translators: this and the next nine name kinds of deduction in Minesweeper. Here, a number
     * has all its mines, so the other cells around it are safe. */
    [HUNCH_PATTERN_ALL_SAFE] = N_ ("A Full Number"),
    /* Translators: a number touches only as many covered cells as it has mines. */
    [HUNCH_PATTERN_ALL_MINES] = N_ ("No Room to Spare"),
    [HUNCH_PATTERN_1_1] = N_ ("The 1-1 Pattern"),
    [HUNCH_PATTERN_1_2] = N_ ("The 1-2 Pattern"),
    [HUNCH_PATTERN_1_2_1] = N_ ("The 1-2-1 Pattern"),
    [HUNCH_PATTERN_1_2_2_1] = N_ ("The 1-2-2-1 Pattern"),
    /* Translators: taking the known mines off the numbers around them. */
    [HUNCH_PATTERN_REDUCTION] = N_ ("Reduction"),
    /* Translators: two numbers touch the same covered cells. */
    [HUNCH_PATTERN_SHARED_CELLS] = N_ ("Shared Cells"),
    [HUNCH_PATTERN_MINE_COUNT] = N_ ("Mine Counting"),
    /* Translators: supposing that a cell is a mine, to see what would follow. */
    [HUNCH_PATTERN_SUPPOSE] = N_ ("What If?"),
  };

  g_return_val_if_fail (pattern < HUNCH_N_PATTERNS, NULL);

  return _ (names[pattern]);
}

char *
hunch_deduction_dup_name (const HunchDeduction *deduction)
{
  const char *name = hunch_pattern_get_name (hunch_pattern_identify_reduced (deduction));

  if (hunch_pattern_identify (deduction) != HUNCH_PATTERN_REDUCTION)
    return g_strdup (name);

  /* Translators: %s is "The 1-2 Pattern" or the like, which shows once the known mines are taken
   * off the numbers. */
  return g_strdup_printf (_ ("%s, by Reduction"), name);
}

void
hunch_add_sentence (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, '\n');

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
say_where (GString *text, const HunchDeduction *deduction)
{
  if (deduction->reason == HUNCH_REASON_MINE_COUNT)
    hunch_add_sentence (text, _ ("Count the mines that are left."));

  if (deduction->reason == HUNCH_REASON_TWO_CLUES ||
      deduction->reason == HUNCH_REASON_LINE_OF_CLUES)
    /* Translators: the coach draws a circle around some numbers on the minefield, and a box around
     * others. Use the same two words in all its sentences. */
    hunch_add_sentence (text, _ ("Look at the circled and boxed numbers."));
  else if (deduction->clues->len == 1)
    /* Translators: %u is the digit that a cell of the minefield shows, as in "the circled 2". */
    hunch_add_sentence (text, _ ("Look at the circled %u."),
                        hunch_deduction_get_clue (deduction, 0)->number);
  else if (deduction->clues->len > 1)
    hunch_add_sentence (text, _ ("Look at the circled numbers."));
}

static void
say_why_clue_is_full (GString *text, const HunchDeduction *deduction)
{
  guint number = hunch_deduction_get_clue (deduction, 0)->number;

  if (number == 0)
    hunch_add_sentence (text, _ ("A 0 touches no mines, so every cell around it is safe."));
  else if (number == 1)
    hunch_add_sentence (text,
                        _ ("This 1 already has its mine, so every other cell around it is safe."));
  else
    hunch_add_sentence (
        text,
        /* Translators: %u is the digit that a cell shows, from 2 to 7. */
        _ ("This %u already has all its mines, so every other cell around it is safe."), number);
}

static void
say_why_clue_is_tight (GString *text, const HunchDeduction *deduction)
{
  const HunchCitedClue *clue = hunch_deduction_get_clue (deduction, 0);

  if (deduction->known_mines->len + deduction->known_safe->len > 0)
    hunch_add_sentence (
        text,
        /* Translators: the digit that a cell shows, then how many mines it still lacks. */
        ngettext ("This %u still needs %u mine, and has only one cell left to hold it.",
                  "This %u still needs %u mines, and has only that many cells left to hold them.",
                  clue->need),
        clue->number, clue->need);
  else if (clue->number == 1)
    hunch_add_sentence (text, _ ("This 1 touches only one covered cell, so that cell is a mine."));
  else if (clue->number == 2)
    hunch_add_sentence (text, _ ("This 2 touches only two covered cells, so both are mines."));
  else
    hunch_add_sentence (
        text,
        /* Translators: the digit that a cell shows, then the same number again, from 3 to 8. */
        ngettext ("This %u touches only %u covered cell, so it is a mine.",
                  "This %u touches only %u covered cells, so they are all mines.", clue->number),
        clue->number, clue->number);
}

/* The circled number needs @need more mines, and the boxed one @limit. */
static void
say_why_pair (GString *text, guint need, guint limit, gboolean shows_safe)
{
  if (need == limit)
    hunch_add_sentence (
        text,
        /* Translators: the coach draws stripes on the cells that two numbers share. */
        ngettext ("The circled number needs %u mine, and has only the striped cells to hold it.",
                  "The circled number needs %u mines, and has only the striped cells to hold them.",
                  need),
        need);
  else
    {
      hunch_add_sentence (text,
                          ngettext ("The boxed number allows only %u mine in the striped cells.",
                                    "The boxed number allows only %u mines in the striped cells.",
                                    limit),
                          limit);
      hunch_add_sentence (
          text,
          /* Translators: %u is 2 or more. */
          ngettext ("The circled number needs %u mine, so it has one in each of its other cells.",
                    "The circled number needs %u mines, so it has one in each of its other cells.",
                    need),
          need);
    }

  if (shows_safe)
    hunch_add_sentence (
        text,
        _ ("The striped cells give the boxed number all it needs, so its other cells are safe."));
}

static void
say_why_line (GString *text)
{
  hunch_add_sentence (
      text,
      /* Translators: about a line of numbers such as 1-2-1, with a boxed one at each end. */
      _ ("A boxed number allows only one mine in the stripes that it touches, so the circled one beside it has a mine just beyond them."));
  hunch_add_sentence (text, _ ("The two mines found this way are all that these numbers need."));
}

static void
say_mines_left (GString *text, const HunchDeduction *deduction)
{
  hunch_add_sentence (text,
                      /* Translators: %u is the number of mines whose place is not yet known. */
                      ngettext ("There is %u mine left to find.",
                                "There are %u mines left to find.", deduction->mines_left),
                      deduction->mines_left);
}

static void
say_what_to_add_up (GString *text, guint n_clues)
{
  if (n_clues == 1)
    hunch_add_sentence (text, _ ("Count what the circled number needs."));
  else if (n_clues > 1)
    hunch_add_sentence (text, _ ("The circled numbers share no cell, so add up what they need."));
}

static void
say_why_sum (GString *text, const HunchDeduction *deduction)
{
  if (deduction->mines_left == 0)
    {
      hunch_add_sentence (text, _ ("Every mine has been found, so all the other cells are safe."));
      return;
    }

  say_mines_left (text, deduction);
  say_what_to_add_up (text, deduction->clues->len);
  if (deduction->clues->len == 0)
    hunch_add_sentence (text, _ ("Only that many cells are left, so there is a mine in each."));
  else if (deduction->safe->len > 0)
    /* Translators: "that" is the mines that the circled numbers need. */
    hunch_add_sentence (text, _ ("That takes them all, so the cells elsewhere are safe."));
  else
    /* Translators: "that" is the mines that the circled numbers need. */
    hunch_add_sentence (text, _ ("That leaves one for each of the cells elsewhere."));
}

static void
say_supposition (GString *text, gboolean is_mine)
{
  /* Translators: the coach points at a cell of the minefield by drawing a frame around it. */
  hunch_add_sentence (text, is_mine ? _ ("Suppose the framed cell is a mine.")
                                    : _ ("Suppose the framed cell is safe."));
}

static void
say_shortage (GString *text, const HunchDeduction *deduction, const HunchTrialStep *step)
{
  say_mines_left (text, deduction);
  say_what_to_add_up (text, (guint) __builtin_popcountll (step->clues));
  if (step->outcome == HUNCH_TRIAL_OUT_OF_MINES)
    hunch_add_sentence (text,
                        /* Translators: follows "Suppose…", and the mines that are left. */
                        ngettext ("With what is supposed, there would be at least %u mine.",
                                  "With what is supposed, there would be at least %u mines.",
                                  step->need),
                        step->need);
  else
    hunch_add_sentence (text,
                        /* Translators: follows "Suppose…", and the mines that are left. */
                        ngettext ("With what is supposed, there would be room for only %u mine.",
                                  "With what is supposed, there would be room for only %u mines.",
                                  step->need),
                        step->need);
}

static void
say_trial_step (GString *text, const HunchDeduction *deduction, const HunchTrialStep *step)
{
  switch (step->outcome)
    {
    case HUNCH_TRIAL_SUPPOSE:
      if (step->depth > 0)
        /* Translators: comes before a second "Suppose…". */
        hunch_add_sentence (text, _ ("Nothing more follows yet, so go one step further."));
      say_supposition (text, step->news.mines != 0);
      break;
    case HUNCH_TRIAL_OTHERWISE:
      hunch_add_sentence (text, step->news.mines != 0
                                    /* Translators: after a second "Suppose…" has failed. */
                                    ? _ ("So go back a step: the framed cell would be a mine.")
                                    : _ ("So go back a step: the framed cell would be safe."));
      break;
    case HUNCH_TRIAL_REST_SAFE:
      hunch_add_sentence (
          text, _ ("Then the circled number has all its mines, and its other cells are safe."));
      break;
    case HUNCH_TRIAL_REST_MINES:
      hunch_add_sentence (text,
                          _ ("Then the circled number needs a mine in every cell it has left."));
      break;
    case HUNCH_TRIAL_PAIR:
      say_why_pair (text, step->need, step->limit_need, step->news.safe != 0);
      break;
    case HUNCH_TRIAL_TOO_MANY:
      hunch_add_sentence (text, _ ("But then the circled number touches too many mines."));
      break;
    case HUNCH_TRIAL_TOO_FEW:
      hunch_add_sentence (text, _ ("But then the circled number has no room for its mines."));
      break;
    case HUNCH_TRIAL_CLASH:
      hunch_add_sentence (
          text,
          _ ("But then the circled number cannot get its mines without giving the boxed one too many."));
      break;
    default:
      say_shortage (text, deduction, step);
    }
}

static void
say_why (GString *text, const HunchDeduction *deduction)
{
  if (deduction->reason != HUNCH_REASON_ONE_CLUE && hunch_deduction_has_reduced_clue (deduction))
    /* Translators: the coach writes a small digit in the corner of a number. */
    hunch_add_sentence (text, _ ("Take off the known mines: the small digit is what is left."));

  if (deduction->reason == HUNCH_REASON_ONE_CLUE && deduction->safe->len > 0)
    say_why_clue_is_full (text, deduction);
  else if (deduction->reason == HUNCH_REASON_ONE_CLUE)
    say_why_clue_is_tight (text, deduction);
  else if (deduction->reason == HUNCH_REASON_TWO_CLUES)
    say_why_pair (text, hunch_deduction_get_clue (deduction, 0)->need,
                  hunch_deduction_get_clue (deduction, 1)->need, deduction->safe->len > 0);
  else if (deduction->reason == HUNCH_REASON_LINE_OF_CLUES)
    say_why_line (text);
  else if (deduction->is_plain_sum)
    say_why_sum (text, deduction);
  else
    {
      say_supposition (text, deduction->safe->len > 0);
      hunch_add_sentence (text, _ ("No layout fits that, but the proof is too long to play out."));
    }
}

static void
say_move (GString *text, const HunchDeduction *deduction)
{
  if (deduction->reason >= HUNCH_REASON_CLUE_GROUP && !deduction->is_plain_sum)
    {
      hunch_add_sentence (text, _ ("So the supposition was wrong."));
      if (deduction->safe->len + deduction->mines->len > 1)
        hunch_add_sentence (text, _ ("The same goes for every cell away from these numbers."));
    }

  if (deduction->mines->len > 0)
    /* Translators: "Flag" is a verb. The coach draws a mine on each cell that is proven to hold
     * one. */
    hunch_add_sentence (text, _ ("Flag every marked mine."));
  if (deduction->safe->len > 0)
    /* Translators: the coach draws a tick (a check mark) on each cell that is proven safe. */
    hunch_add_sentence (text, _ ("Reveal every ticked cell."));
}

void
hunch_deduction_tell (const HunchDeduction *deduction, guint step, GString *text)
{
  if (step == 0)
    say_where (text, deduction);
  else if (step + 1 == hunch_deduction_count_steps (deduction))
    say_move (text, deduction);
  else if (deduction->trial != NULL)
    say_trial_step (text, deduction, &deduction->trial->steps[step - 1]);
  else
    say_why (text, deduction);
}
