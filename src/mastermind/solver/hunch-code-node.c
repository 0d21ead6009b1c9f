#include "mastermind/solver/hunch-code-node.h"

#include "mastermind/solver/hunch-code-symmetry.h"

/* In a smaller set the saving does not repay the effort. */
#define MIN_SIZE_FOR_SYMMETRY 8

guint
hunch_code_node_split (const HunchCodeNode *node,
                       const HunchCodeTable *table,
                       const HunchCode *guess,
                       const guint8 *replies,
                       guint16 *members,
                       HunchCodeNode *parts)
{
  guint sizes[HUNCH_MAX_REPLIES] = { 0 };
  guint16 *next[HUNCH_MAX_REPLIES];
  guint n_parts = 0;

  for (guint i = 0; i < node->set.size; i++)
    sizes[replies[i]]++;

  for (guint reply = 0; reply <= table->win; members += sizes[reply++])
    {
      guint size = sizes[reply];
      guint tries = MIN (node->set.tries - 1, size);
      guint place = n_parts;

      next[reply] = members;
      if (size == 0 || reply == table->win)
        continue;

      for (n_parts++; place > 0 && parts[place - 1].set.size < size; place--)
        parts[place] = parts[place - 1];

      parts[place] = (HunchCodeNode){
        .set = { members, size, tries, node->set.branching },
        .parent = node,
        .guess = guess,
        .floor = hunch_code_floor (size, 1, node->set.branching, tries),
        .effort = size <= 2 || tries <= 1 ? HUNCH_EFFORT_SOLVE : HUNCH_EFFORT_NONE,
      };
    }

  for (guint i = 0; i < node->set.size; i++)
    *next[replies[i]]++ = node->set.members[i];

  return n_parts;
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const HunchCodeCandidate *a = first;
  const HunchCodeCandidate *b = second;

  if (a->estimate != b->estimate)
    return a->estimate < b->estimate ? -1 : 1;

  return (int) a->guess - (int) b->guess;
}

HunchCodeCandidate
hunch_code_candidates_get_first (const GArray *candidates)
{
  HunchCodeCandidate first = g_array_index (candidates, HunchCodeCandidate, 0);

  for (guint i = 1; i < candidates->len; i++)
    if (compare_candidates (&g_array_index (candidates, HunchCodeCandidate, i), &first) < 0)
      first = g_array_index (candidates, HunchCodeCandidate, i);

  return first;
}

static void
find_symmetry (const HunchCodeTable *table, const HunchCodeNode *node, HunchCodeSymmetry *symmetry)
{
  const HunchCodePosition *position = table->position;
  guint colors = 0;

  for (guint i = 0; i < node->set.size; i++)
    colors |= hunch_code_get_colors (
        &position->rules, &g_array_index (position->secrets, HunchCode, node->set.members[i]));

  hunch_code_symmetry_init (symmetry, position, colors);
  for (; node->parent != NULL; node = node->parent)
    hunch_code_symmetry_add_guess (symmetry, node->guess);
}

void
hunch_code_node_shortlist (const HunchCodeNode *node,
                           const HunchCodeTable *table,
                           GArray *candidates,
                           const HunchCodeCandidate *first,
                           guint bound)
{
  gboolean use_symmetry = node->set.size >= MIN_SIZE_FOR_SYMMETRY;
  HunchCodeSymmetry symmetry;
  guint n_kept = 0;

  if (use_symmetry)
    find_symmetry (table, node, &symmetry);

  for (guint i = 0; i < candidates->len; i++)
    {
      const HunchCodeCandidate *candidate = &g_array_index (candidates, HunchCodeCandidate, i);

      if (candidate->floor < bound && candidate->guess != first->guess &&
          !(use_symmetry && hunch_code_symmetry_is_redundant (
                                &symmetry, hunch_code_table_get_guess (table, candidate))))
        g_array_index (candidates, HunchCodeCandidate, n_kept++) = *candidate;
    }

  g_array_set_size (candidates, n_kept);
  g_array_sort (candidates, compare_candidates);
}
