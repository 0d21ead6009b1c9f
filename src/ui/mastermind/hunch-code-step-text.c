#include "ui/mastermind/hunch-code-step-text.h"

#include <glib/gi18n.h>

#include "ui/mastermind/hunch-color-names.h"

/* Colours only ever follow a colon, so that no language has to decline them. */

const char *
hunch_code_technique_get_title (HunchCodeTechnique technique)
{
  static const char *const titles[HUNCH_N_CODE_TECHNIQUES] = {
    /* Translators: this and the next nine name kinds of deduction in Mastermind. */
    [HUNCH_CODE_TECHNIQUE_NO_PINS] = N_ ("No Pins"),
    [HUNCH_CODE_TECHNIQUE_NO_BLACK] = N_ ("No Black Pins"),
    [HUNCH_CODE_TECHNIQUE_ALL_PINS] = N_ ("All Pins"),
    [HUNCH_CODE_TECHNIQUE_ONLY_PLACE] = N_ ("The Only Place Left"),
    [HUNCH_CODE_TECHNIQUE_WHICH_COLORS] = N_ ("Whose Pins?"),
    [HUNCH_CODE_TECHNIQUE_WHICH_PLACES] = N_ ("Whose Black Pins?"),
    [HUNCH_CODE_TECHNIQUE_ONE_CHANGE] = N_ ("One Change"),
    [HUNCH_CODE_TECHNIQUE_COUNTING] = N_ ("Counting Pegs"),
    [HUNCH_CODE_TECHNIQUE_COMPARING] = N_ ("Comparing Guesses"),
    [HUNCH_CODE_TECHNIQUE_SUPPOSE] = N_ ("Supposing"),
  };

  return _ (titles[technique]);
}

char *
hunch_code_rows_describe (guint32 rows)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (rows == 0)
    return g_strdup (_ ("Look at the marked notes."));
  if (hunch_bits_count (rows) == 1)
    /* Translators: %d is the number of an earlier guess. */
    return g_strdup_printf (_ ("Look at guess %d."), __builtin_ctz (rows) + 1);

  for (; rows != 0; rows &= rows - 1)
    g_string_append_printf (list, "%s%d", list->len > 0 ? C_ ("list separator", ", ") : "",
                            __builtin_ctz (rows) + 1);

  /* Translators: %s is a list of numbers, such as "1, 3". */
  return g_strdup_printf (_ ("Look at these guesses: %s."), list->str);
}

char *
hunch_code_reason_describe (HunchCodeStepKind kind, guint32 rows)
{
  int first = g_bit_nth_lsf (rows, -1) + 1;
  int last = g_bit_nth_msf (rows, -1) + 1;

  switch (kind)
    {
    case HUNCH_CODE_STEP_NO_PINS:
      /* Translators: here and below, each %d is the number of an earlier guess, and "these" are
         pegs in a picture under the sentence. */
      return g_strdup_printf (_ ("Guess %d earned no pins, so none of its colours is in the code."),
                              first);
    case HUNCH_CODE_STEP_ALL_PINS:
      return g_strdup_printf (
          _ ("Every peg of guess %d earned a pin, so its colours are all in the code."), first);
    case HUNCH_CODE_STEP_NO_BLACK:
      return g_strdup_printf (
          _ ("Guess %d earned no black pin, so none of its pegs is in the right place."), first);
    case HUNCH_CODE_STEP_ONLY_COLOR:
      return g_strdup (_ ("Only one colour is left for this place."));
    case HUNCH_CODE_STEP_ONLY_PLACE:
      return g_strdup (_ ("This colour is in the code, and has nowhere else to go."));
    case HUNCH_CODE_STEP_USED_UP:
      return g_strdup (_ ("Every peg of this colour has its place, so it is nowhere else."));
    case HUNCH_CODE_STEP_CODE_FULL:
      return g_strdup (_ ("The pegs known to be in the code fill it, and leave room for no more."));
    case HUNCH_CODE_STEP_LAST_COLORS:
      return g_strdup (_ ("The other colours cannot fill the code without these."));
    case HUNCH_CODE_STEP_PINS_NEEDED:
      return g_strdup_printf (_ ("Only these colours are left to earn the pins of guess %d."),
                              first);
    case HUNCH_CODE_STEP_PINS_FOUND:
      return g_strdup_printf (
          _ ("The known colours explain every pin of guess %d, so these can earn no more."), first);
    case HUNCH_CODE_STEP_BLACKS_NEEDED:
      return g_strdup_printf (_ ("Only these pegs are left to earn the black pins of guess %d."),
                              first);
    case HUNCH_CODE_STEP_BLACKS_FOUND:
      return g_strdup_printf (
          _ ("The known pegs explain every black pin of guess %d, so these are not in place."),
          first);
    case HUNCH_CODE_STEP_PIN_SUM:
      return g_strdup_printf (
          _ ("Count the pins that each colour of guess %d would earn: only this adds up."), first);
    case HUNCH_CODE_STEP_ONE_PEG:
      return g_strdup_printf (
          _ ("Guesses %d and %d differ in one place, so their black pins tell what stands there."),
          first, last);
    case HUNCH_CODE_STEP_ONE_COLOR:
      return g_strdup_printf (
          _ ("Guesses %d and %d differ in one colour, so their pins tell what that change did."),
          first, last);
    case HUNCH_CODE_STEP_NO_WHITE:
      return g_strdup_printf (
          _ ("Guess %d has no white pin to spare, so these colours are where it has them, or nowhere."),
          first);
    case HUNCH_CODE_STEP_COUNT_FULL:
      return g_strdup (_ ("The lit pins account for every peg, and leave room for no more."));
    case HUNCH_CODE_STEP_COUNT_SHORT:
      return g_strdup (_ ("The lit pins do not account for every peg, so these make up the rest."));
    case HUNCH_CODE_STEP_COUNT_BLACK:
      return g_strdup (
          _ ("The lit guesses have so many black pins that each of these places must earn one."));
    case HUNCH_CODE_STEP_COMPARE_COLORS:
      return g_strdup_printf (
          _ ("The colours that guesses %d and %d share earn the same pins in both, so the rest make any difference."),
          first, last);
    case HUNCH_CODE_STEP_COMPARE_PLACES:
      return g_strdup_printf (
          _ ("Where guesses %d and %d agree they earn the same black pins, so the other places make any difference."),
          first, last);
    case HUNCH_CODE_STEP_SUPPOSE:
      break;
    }

  g_return_val_if_reached (NULL);
}

char *
hunch_code_claim_describe (HunchCodeClaim claim)
{
  const char *color = hunch_color_get_name (claim.color);

  if (claim.peg == HUNCH_ANY_PEG)
    /* Translators: %s is a colour. */
    return g_strdup_printf (claim.is_there ? _ ("Suppose that the code has this colour: %s.")
                                           : _ ("Suppose that the code lacks this colour: %s."),
                            color);

  /* Translators: %u is a place in the code, counted from 1, and %s a colour. */
  return g_strdup_printf (claim.is_there ? _ ("Suppose that peg %u is this colour: %s.")
                                         : _ ("Suppose that peg %u is not this colour: %s."),
                          claim.peg + 1, color);
}

char *
hunch_code_break_describe (HunchCodeBreak ending, int broken_row)
{
  int row = broken_row + 1;

  switch (ending)
    {
    case HUNCH_CODE_BREAK_MORE_BLACK:
      /* Translators: these sentences end a supposition. %d is the number of an earlier guess. */
      return g_strdup_printf (_ ("Then guess %d would earn too many black pins."), row);
    case HUNCH_CODE_BREAK_FEWER_BLACK:
      return g_strdup_printf (_ ("Then guess %d would earn too few black pins."), row);
    case HUNCH_CODE_BREAK_MORE_PINS:
      return g_strdup_printf (_ ("Then guess %d would earn too many pins."), row);
    case HUNCH_CODE_BREAK_FEWER_PINS:
      return g_strdup_printf (_ ("Then guess %d would earn too few pins."), row);
    case HUNCH_CODE_BREAK_OTHER_PINS:
      return g_strdup_printf (_ ("Then no code would give guess %d its pins."), row);
    case HUNCH_CODE_BREAK_NO_ROOM:
      return g_strdup (_ ("Then the other holes could not be filled."));
    case HUNCH_CODE_BREAK_EVERY_CASE:
      return g_strdup (_ ("Then each way to fill the other holes breaks one of the lit guesses."));
    }

  g_return_val_if_reached (NULL);
}

static char *
describe_colors (guint colors)
{
  guint8 list[HUNCH_MAX_COLORS];
  guint length = 0;

  for (; colors != 0; colors &= colors - 1)
    list[length++] = __builtin_ctz (colors);

  return hunch_colors_describe (list, length);
}

static void
describe_counts (GPtrArray *sentences, const HunchCodeFacts *facts, const HunchCodeRules *rules)
{
  guint8 present[HUNCH_MAX_PEGS];
  guint n_present = 0;

  for (guint color = 0; color < rules->n_colors; color++)
    for (guint i = 0; i < hunch_code_facts_get_fewest (facts, color) && n_present < rules->n_pegs;
         i++)
      present[n_present++] = color;

  if (n_present > 0)
    {
      g_autofree char *list = hunch_colors_describe (present, n_present);

      /* Translators: %s is a list of colours, such as "red, red, blue". */
      g_ptr_array_add (sentences, g_strdup_printf (_ ("Certainly in the code: %s."), list));
    }

  for (guint most = 0; most < (rules->repeats ? rules->n_pegs : 1); most++)
    {
      g_autofree char *list = NULL;
      guint colors = 0;

      for (guint color = 0; color < rules->n_colors; color++)
        colors |= (guint) (hunch_code_facts_get_most (facts, color) == most) << color;

      list = describe_colors (colors);
      if (colors != 0 && most == 0)
        /* Translators: %s is a list of colours, such as "red, blue". */
        g_ptr_array_add (sentences, g_strdup_printf (_ ("Not in the code: %s."), list));
      else if (colors != 0)
        /* Translators: %u is a number of pegs, and %s a list of colours. */
        g_ptr_array_add (sentences, g_strdup_printf (_ ("At most %u of each: %s."), most, list));
    }
}

char *
hunch_code_facts_describe (const HunchCodeFacts *facts, const HunchCodeRules *rules)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  describe_counts (sentences, facts, rules);
  for (guint peg = 0; peg < rules->n_pegs; peg++)
    {
      guint ruled_out = ((1U << rules->n_colors) - 1) & ~facts->colors[peg];
      gboolean is_named = (facts->named >> peg) & 1;
      g_autofree char *list = describe_colors (is_named ? facts->colors[peg] : ruled_out);

      if (ruled_out != 0)
        /* Translators: %u is a place in the code, counted from 1, and %s one or more colours. */
        g_ptr_array_add (sentences, g_strdup_printf (is_named ? _ ("Peg %u is certain: %s.")
                                                              : _ ("Ruled out for peg %u: %s."),
                                                     peg + 1, list));
    }

  return g_strjoinv (" ", (char **) sentences->pdata);
}

char *
hunch_counts_to_text (const HunchCodeRules *rules, guint counts)
{
  guint any_count = hunch_code_rules_get_counts (rules);
  int fewest = g_bit_nth_lsf (counts, -1);
  int most = g_bit_nth_msf (counts, -1);

  if (counts == any_count || most == 0)
    return g_strdup ("");
  if (fewest == most)
    return g_strdup_printf ("%d", most);
  if (most == g_bit_nth_msf (any_count, -1))
    return g_strdup_printf ("%d+", fewest);

  return fewest == 0 ? g_strdup_printf ("≤%d", most) : g_strdup_printf ("%d–%d", fewest, most);
}

char *
hunch_code_note_describe (const HunchCodeRules *rules,
                          const HunchCodeNotes *notes,
                          guint peg,
                          HunchColor color)
{
  static const char *const states[] = {
    /* Translators: this and the next two are what the notes say of a colour. */
    [HUNCH_MARK_NONE] = NC_ ("note", "possible"),
    [HUNCH_MARK_NO] = NC_ ("note", "ruled out"),
    [HUNCH_MARK_YES] = NC_ ("note", "certain"),
  };
  HunchMark mark = hunch_code_notes_get_mark (notes, peg, color);
  g_autofree char *count = NULL;

  if (peg != HUNCH_ANY_PEG)
    {
      if (mark == HUNCH_MARK_NONE &&
          (notes->yes[peg] != 0 || hunch_code_notes_get_absent (notes) & 1U << color))
        mark = HUNCH_MARK_NO;

      /* Translators: a cell of the notes: a place in the code, a colour and what is said of it. */
      return g_strdup_printf (_ ("Peg %u, %s: %s"), peg + 1, hunch_color_get_name (color),
                              g_dpgettext2 (NULL, "note", states[mark]));
    }

  count = hunch_counts_to_text (rules,
                                hunch_code_rules_get_counts (rules) & ~notes->wrong_counts[color]);
  /* Translators: a cell of the notes: a colour, and what is said of it or a count such as "1+". */
  return g_strdup_printf (_ ("Whole code, %s: %s"), hunch_color_get_name (color),
                          *count != '\0' ? count : g_dpgettext2 (NULL, "note", states[mark]));
}
