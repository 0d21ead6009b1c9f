#include "mastermind/solver/hunch-code-symmetry.h"

#include <string.h>

static guint
lowest_color (guint colors)
{
  return g_bit_nth_lsf (colors, -1);
}

static void
add_peg_orders (HunchCodeSymmetry *self, HunchCodeRelabeling *relabeling, guint peg, guint taken)
{
  if (peg == self->n_pegs)
    {
      self->relabelings[self->n_relabelings++] = *relabeling;
      return;
    }

  for (guint place = 0; place < self->n_pegs; place++)
    if ((taken & 1U << place) == 0)
      {
        relabeling->places[peg] = place;
        add_peg_orders (self, relabeling, peg + 1, taken | 1U << place);
      }
}

void
hunch_code_symmetry_init (HunchCodeSymmetry *self,
                          const HunchCodePosition *position,
                          guint present_colors)
{
  HunchCodeRelabeling relabeling = { 0 };

  self->n_pegs = position->rules.n_pegs;
  self->unplayed_colors = present_colors;
  self->n_relabelings = 0;

  for (guint color = 0; color < HUNCH_MAX_COLORS; color++)
    {
      gboolean present = (present_colors & 1U << color) != 0;

      self->stand_ins[color] = present ? color : lowest_color (~present_colors);
      relabeling.colors[color] = present ? HUNCH_COLOR_NONE : self->stand_ins[color];
    }

  add_peg_orders (self, &relabeling, 0, 0);
  for (guint i = 0; i < position->turns->len; i++)
    hunch_code_symmetry_add_guess (self, &g_array_index (position->turns, HunchTurn, i).guess);
}

/* Names the colours that the guess plays for the first time so that it maps onto itself. Such a
 * map is one to one, since it takes the guess's colours onto all of themselves. */
static gboolean
extend_relabeling (const HunchCodeSymmetry *self,
                   HunchCodeRelabeling *relabeling,
                   const HunchCode *guess)
{
  for (guint peg = 0; peg < self->n_pegs; peg++)
    {
      guint8 *image = &relabeling->colors[guess->pegs[relabeling->places[peg]]];
      guint8 wanted = self->stand_ins[guess->pegs[peg]];

      if (*image == HUNCH_COLOR_NONE)
        *image = wanted;
      else if (*image != wanted)
        return FALSE;
    }

  return TRUE;
}

void
hunch_code_symmetry_add_guess (HunchCodeSymmetry *self, const HunchCode *guess)
{
  guint n_kept = 0;

  for (guint i = 0; i < self->n_relabelings; i++)
    if (extend_relabeling (self, &self->relabelings[i], guess))
      self->relabelings[n_kept++] = self->relabelings[i];

  self->n_relabelings = n_kept;
  for (guint peg = 0; peg < self->n_pegs; peg++)
    self->unplayed_colors &= ~(1U << guess->pegs[peg]);
}

static gboolean
lowers_guess (const HunchCodeSymmetry *self, HunchCodeRelabeling relabeling, const HunchCode *guess)
{
  guint unplayed = self->unplayed_colors;

  for (guint peg = 0; peg < self->n_pegs; peg++)
    {
      guint8 *image = &relabeling.colors[guess->pegs[relabeling.places[peg]]];

      if (*image == HUNCH_COLOR_NONE)
        {
          *image = lowest_color (unplayed);
          unplayed &= unplayed - 1;
        }

      if (*image != guess->pegs[peg])
        return *image < guess->pegs[peg];
    }

  return FALSE;
}

gboolean
hunch_code_symmetry_is_redundant (const HunchCodeSymmetry *self, const HunchCode *guess)
{
  for (guint i = 0; i < self->n_relabelings; i++)
    if (lowers_guess (self, self->relabelings[i], guess))
      return TRUE;

  return FALSE;
}

/* Counts through the codes made of present colours and one absent one, like an odometer. */
static GArray *
list_guesses (const HunchCodePosition *position, gboolean distinct)
{
  const HunchCodeRules *rules = &position->rules;
  GArray *guesses = hunch_code_array_new ();
  HunchCode guess = hunch_code_empty ();
  HunchCodeSymmetry symmetry;
  guint n_listed = 0;
  guint peg;

  hunch_code_symmetry_init (&symmetry, position, hunch_code_position_get_colors (position));
  memset (guess.pegs, 0, rules->n_pegs);

  do
    {
      if (!distinct || !hunch_code_symmetry_is_redundant (&symmetry, &guess))
        {
          if (n_listed == guesses->len)
            g_array_set_size (guesses, 2 * n_listed + 1);
          g_array_index (guesses, HunchCode, n_listed++) = guess;
        }

      for (peg = rules->n_pegs; peg > 0; peg--)
        {
          guint8 *color = &guess.pegs[peg - 1];

          do
            ++*color;
          while (*color < rules->n_colors && symmetry.stand_ins[*color] != *color);

          if (*color < rules->n_colors)
            break;
          *color = 0;
        }
    }
  while (peg > 0);

  return g_array_set_size (guesses, n_listed);
}

GArray *
hunch_code_list_distinct_guesses (const HunchCodePosition *position)
{
  return list_guesses (position, TRUE);
}

GArray *
hunch_code_list_useful_guesses (const HunchCodePosition *position)
{
  return list_guesses (position, FALSE);
}

guint
hunch_code_count_useful_guesses (const HunchCodePosition *position)
{
  HunchCodeRules rules = position->rules;
  guint n_present = __builtin_popcount (hunch_code_position_get_colors (position));

  rules.n_colors = MIN (n_present + 1, rules.n_colors);
  return hunch_code_count_guesses (&rules);
}
