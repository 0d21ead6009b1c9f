#include "ui/minehunter/hunch-deduction-text.h"

#include <glib/gi18n.h>

/* The three arguments for "the %u in row %u, column %u". */
#define NUMBER_AND_PLACE(narration, clue)                                                          \
  (clue)->number, HUNCH_ROW_AND_COLUMN (narration, (clue)->cell)

HunchNarration
hunch_narration_begin (const HunchFieldSize *size)
{
  return (HunchNarration){ g_string_new (NULL), size->width };
}

char *
hunch_narration_end (HunchNarration *self)
{
  return g_string_free (g_steal_pointer (&self->text), FALSE);
}

void
hunch_narration_add (HunchNarration *self, const char *format, ...)
{
  va_list arguments;

  if (self->text->len > 0)
    g_string_append_c (self->text, '\n');

  va_start (arguments, format);
  g_string_append_vprintf (self->text, format, arguments);
  va_end (arguments);
}

static const HunchCitedClue *
get_clue (const HunchDeduction *deduction, guint index)
{
  return &g_array_index (deduction->clues, HunchCitedClue, index);
}

static void
say_where_group_is (HunchNarration *self, const HunchDeduction *deduction)
{
  guint n_clues = deduction->clues->len;
  guint first = G_MAXUINT;
  guint last = 0;

  for (guint i = 0; i < n_clues; i++)
    {
      first = MIN (first, get_clue (deduction, i)->cell);
      last = MAX (last, get_clue (deduction, i)->cell);
    }

  hunch_narration_add (
      self,
      /* Translators: how many numbers on the minefield (three or more), then the row and column
       * of the first, and of the last. */
      ngettext ("Look at the %u highlighted number, from row %u, column %u to row %u, column %u.",
                "Look at the %u highlighted numbers, from row %u, column %u to row %u, column %u.",
                n_clues),
      n_clues, HUNCH_ROW_AND_COLUMN (self, first), HUNCH_ROW_AND_COLUMN (self, last));
}

void
hunch_narration_add_where (HunchNarration *self, const HunchDeduction *deduction)
{
  if (deduction->reason == HUNCH_REASON_MINE_COUNT)
    hunch_narration_add (self, _ ("Count the mines that are left."));

  if (deduction->clues->len == 1)
    /* Translators: "the %u" is the digit that a cell of the minefield shows, as in "the 2". */
    hunch_narration_add (self, _ ("Look at the %u in row %u, column %u."),
                         NUMBER_AND_PLACE (self, get_clue (deduction, 0)));
  else if (deduction->clues->len == 2)
    hunch_narration_add (self,
                         /* Translators: each "the %u" is the digit that a cell shows. */
                         _ ("Look at the %u in row %u, column %u and the %u in row %u, column %u."),
                         NUMBER_AND_PLACE (self, get_clue (deduction, 0)),
                         NUMBER_AND_PLACE (self, get_clue (deduction, 1)));
  else if (deduction->clues->len > 2)
    say_where_group_is (self, deduction);
}

static void
say_why_clue_is_full (HunchNarration *self, const HunchDeduction *deduction)
{
  guint number = get_clue (deduction, 0)->number;

  if (number == 0)
    hunch_narration_add (self, _ ("A 0 touches no mines, so every cell around it is safe."));
  else if (number == 1)
    hunch_narration_add (
        self,
        /* Translators: the placeholders are the row and column of the mine. */
        _ ("This 1 already has its mine, in row %u, column %u, so every other cell around it is safe."),
        HUNCH_ROW_AND_COLUMN (self, g_array_index (deduction->known_mines, guint, 0)));
  else
    hunch_narration_add (
        self,
        /* Translators: %u is the digit that a cell shows, from 2 to 7. */
        _ ("This %u already has all its mines, so every other cell around it is safe."), number);
}

static void
say_why_clue_is_tight (HunchNarration *self, const HunchDeduction *deduction)
{
  const HunchCitedClue *clue = get_clue (deduction, 0);

  if (deduction->known_mines->len + deduction->known_safe->len > 0)
    hunch_narration_add (
        self,
        /* Translators: the digit that a cell shows, then how many mines it still lacks. */
        ngettext ("This %u still needs %u mine, and has only one cell left to hold it.",
                  "This %u still needs %u mines, and has only that many cells left to hold them.",
                  clue->need),
        clue->number, clue->need);
  else if (clue->number == 1)
    hunch_narration_add (self, _ ("This 1 touches only one covered cell, so that cell is a mine."));
  else if (clue->number == 2)
    hunch_narration_add (self, _ ("This 2 touches only two covered cells, so both are mines."));
  else
    hunch_narration_add (
        self,
        /* Translators: the digit that a cell shows, then the same number again, from 3 to 8. */
        ngettext ("This %u touches only %u covered cell, so it is a mine.",
                  "This %u touches only %u covered cells, so they are all mines.", clue->number),
        clue->number, clue->number);
}

static void
say_need (HunchNarration *self, const HunchCitedClue *clue)
{
  if (clue->need == clue->number)
    hunch_narration_add (self,
                         /* Translators: the digit that a cell shows, its row and column, then
                          * the same digit as a number of mines. */
                         ngettext ("The %u in row %u, column %u needs %u mine.",
                                   "The %u in row %u, column %u needs %u mines.", clue->need),
                         NUMBER_AND_PLACE (self, clue), clue->need);
  else
    hunch_narration_add (self,
                         /* Translators: the digit that a cell shows, its row and column, then
                          * how many mines it lacks besides those already found. */
                         ngettext ("The %u in row %u, column %u needs %u more mine.",
                                   "The %u in row %u, column %u needs %u more mines.", clue->need),
                         NUMBER_AND_PLACE (self, clue), clue->need);
}

static void
say_why_pair (HunchNarration *self, const HunchDeduction *deduction)
{
  guint room = get_clue (deduction, 1)->need;

  say_need (self, get_clue (deduction, 0));
  say_need (self, get_clue (deduction, 1));
  if (deduction->mines->len == 0)
    /* Translators: "the first" and "the second" are two numbers on the minefield, just named. */
    hunch_narration_add (self, _ ("The first can only get that from cells they share."));
  else
    hunch_narration_add (
        self,
        ngettext (
            /* Translators: "they" are two numbers on the minefield, just named. %u is a number of
                       mines. */
            "The cells they share can hold only %u mine, so the other cells of the first must be mines.",
            "The cells they share can hold only %u mines, so the other cells of the first must be mines.",
            room),
        room);

  if (deduction->safe->len > 0)
    hunch_narration_add (
        self,
        /* Translators: "the second" is a number on the minefield, just named. */
        _ ("The shared cells then give the second all it needs, so its other cells are safe."));
}

static void
say_trial_step (HunchNarration *self, const HunchTrialStep *step)
{
  switch (step->outcome)
    {
    case HUNCH_TRIAL_REST_SAFE:
      hunch_narration_add (
          self,
          /* Translators: follows "Suppose…". "The %u" is the digit that a cell shows. */
          _ ("The %u in row %u, column %u would have all its mines, making its other cells safe."),
          NUMBER_AND_PLACE (self, &step->clues[0]));
      break;
    case HUNCH_TRIAL_REST_MINES:
      hunch_narration_add (
          self,
          /* Translators: follows "Suppose…". "The %u" is the digit that a cell shows. */
          _ ("The %u in row %u, column %u would need a mine in every cell it has left."),
          NUMBER_AND_PLACE (self, &step->clues[0]));
      break;
    case HUNCH_TRIAL_TOO_MANY:
      hunch_narration_add (
          self,
          /* Translators: follows "Suppose…". "The %u" is the digit that a cell shows. */
          _ ("But then the %u in row %u, column %u would touch too many mines."),
          NUMBER_AND_PLACE (self, &step->clues[0]));
      break;
    case HUNCH_TRIAL_TOO_FEW:
      hunch_narration_add (
          self,
          /* Translators: follows "Suppose…". "The %u" is the digit that a cell shows. */
          _ ("But then the %u in row %u, column %u would touch too few mines."),
          NUMBER_AND_PLACE (self, &step->clues[0]));
      break;
    case HUNCH_TRIAL_ONE_AGAINST_ONE:
      hunch_narration_add (
          self,
          /* Translators: follows "Suppose…". "The %u" is the digit that a cell shows. */
          _ ("But then the %u in row %u, column %u could not get its mines without giving too many to the %u in row %u, column %u."),
          NUMBER_AND_PLACE (self, &step->clues[0]), NUMBER_AND_PLACE (self, &step->clues[1]));
      break;
    case HUNCH_TRIAL_ONE_AGAINST_TWO:
      hunch_narration_add (
          self,
          /* Translators: follows "Suppose…". "The %u" is the digit that a cell shows. */
          _ ("But then the %u in row %u, column %u could not get its mines without giving too many to the %u in row %u, column %u or the %u in row %u, column %u."),
          NUMBER_AND_PLACE (self, &step->clues[0]), NUMBER_AND_PLACE (self, &step->clues[1]),
          NUMBER_AND_PLACE (self, &step->clues[2]));
      break;
    case HUNCH_TRIAL_TWO_AGAINST_ONE:
      hunch_narration_add (
          self,
          /* Translators: follows "Suppose…". "The %u" is the digit that a cell shows. */
          _ ("But then the %u in row %u, column %u and the %u in row %u, column %u could not both get their mines without giving too many to the %u in row %u, column %u."),
          NUMBER_AND_PLACE (self, &step->clues[0]), NUMBER_AND_PLACE (self, &step->clues[1]),
          NUMBER_AND_PLACE (self, &step->clues[2]));
      break;
    default:
      g_return_if_reached ();
    }
}

static void
say_supposition (HunchNarration *self, const HunchDeduction *deduction)
{
  if (deduction->safe->len > 0)
    hunch_narration_add (
        self,
        /* Translators: the start of a proof that this cell of the minefield is safe. */
        _ ("Suppose row %u, column %u were a mine."),
        HUNCH_ROW_AND_COLUMN (self, g_array_index (deduction->safe, guint, 0)));
  else
    hunch_narration_add (
        self,
        /* Translators: the start of a proof that this cell of the minefield is a mine. */
        _ ("Suppose row %u, column %u were safe."),
        HUNCH_ROW_AND_COLUMN (self, g_array_index (deduction->mines, guint, 0)));
}

static void
say_why_by_supposing (HunchNarration *self, const HunchDeduction *deduction)
{
  say_supposition (self, deduction);
  for (guint i = 0; i < deduction->n_trial_steps; i++)
    say_trial_step (self, &deduction->trial[i]);

  if (deduction->n_trial_steps == 0)
    hunch_narration_add (
        self, _ ("Then wherever the other mines lay, a highlighted number would be wrong."));
}

static void
say_why_count (HunchNarration *self, const HunchDeduction *deduction)
{
  gboolean safe = deduction->safe->len > 0;

  if (deduction->mines_left == 0)
    {
      hunch_narration_add (self, _ ("Every mine has been found, so all the other cells are safe."));
      return;
    }

  hunch_narration_add (self,
                       /* Translators: %u is the number of mines whose place is not yet known. */
                       ngettext ("There is %u mine left to find.",
                                 "There are %u mines left to find.", deduction->mines_left),
                       deduction->mines_left);

  if (deduction->clues->len == 0)
    hunch_narration_add (self, _ ("Only that many cells are left, so there is a mine in each."));
  else if (deduction->settles_the_rest && safe)
    hunch_narration_add (
        self,
        _ ("That many must lie next to a highlighted number, so the cells elsewhere are safe."));
  else if (deduction->settles_the_rest)
    hunch_narration_add (
        self,
        _ ("So few can lie next to a highlighted number that all the cells elsewhere must be mines."));
  else
    say_why_by_supposing (self, deduction);
}

void
hunch_narration_add_why (HunchNarration *self, const HunchDeduction *deduction)
{
  switch (deduction->reason)
    {
    case HUNCH_REASON_ONE_CLUE:
      if (deduction->safe->len > 0)
        say_why_clue_is_full (self, deduction);
      else
        say_why_clue_is_tight (self, deduction);
      break;
    case HUNCH_REASON_TWO_CLUES:
      say_why_pair (self, deduction);
      break;
    case HUNCH_REASON_CLUE_GROUP:
      say_why_by_supposing (self, deduction);
      break;
    case HUNCH_REASON_MINE_COUNT:
      say_why_count (self, deduction);
      break;
    default:
      g_return_if_reached ();
    }
}
