/* Branch and bound for the cheapest strategy. Costs are as in hunch-code-table.h. */

#pragma once

#include "mastermind/solver/hunch-code-outlook.h"
#include "mastermind/solver/hunch-code-table.h"

G_BEGIN_DECLS

typedef struct
{
  /* How many of the most promising guesses to try at each turn; G_MAXUINT for a proof. */
  guint breadth;
  /* For each thread. A unit is about a block of replies read. */
  guint64 work;
} HunchCodeSearchLimits;

typedef enum
{
  HUNCH_CODE_SEARCH_FOUND,
  /* Nothing costs less than the bound. */
  HUNCH_CODE_SEARCH_TOO_COSTLY,
  /* It was cancelled, or used up its work. */
  HUNCH_CODE_SEARCH_STOPPED,
} HunchCodeSearchResult;

typedef struct _HunchCodeSearch HunchCodeSearch;

/* Its strategies guess the position's secrets and other_guesses, which may be NULL. The position
 * and the monitor must outlive it. */
HunchCodeSearch *hunch_code_search_new (const HunchCodePosition *position,
                                        const GArray *other_guesses,
                                        HunchCodeSearchLimits limits,
                                        const HunchCodeMonitor *monitor);
void hunch_code_search_free (HunchCodeSearch *self);

/* Replaces whatever is left of the limit on work. */
void hunch_code_search_allow_work (HunchCodeSearch *self, guint64 work);

/* A search that is stopped still gives its best so far, if the cost is below the bound. */
HunchCodeSearchResult hunch_code_search_find_best (HunchCodeSearch *self,
                                                   guint tries,
                                                   guint bound,
                                                   HunchCode *guess,
                                                   guint *cost);
/* The cost of the cheapest strategy that starts with a given guess, whatever that is. */
HunchCodeSearchResult
hunch_code_search_rate (HunchCodeSearch *self, guint tries, const HunchCode *guess, guint *cost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchCodeSearch, hunch_code_search_free)

G_END_DECLS
