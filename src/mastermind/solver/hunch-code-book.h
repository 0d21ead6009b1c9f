/* What each first guess costs on the standard levels, so that the longest searches are spared. */

#pragma once

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

/* The totals hold with this many tries or more. */
#define HUNCH_BOOK_TRIES 8
#define HUNCH_BOOK_PEGS 4
#define HUNCH_BOOK_MIN_COLORS 5
#define HUNCH_BOOK_MAX_COLORS 7
#define HUNCH_BOOK_N_OPENINGS 5

gboolean hunch_code_book_covers (const HunchCodeRules *rules);

/* Every first guess is one of these, but for the order of places and the names of colours. */
HunchCode hunch_code_book_get_opening (guint index);

/* The rules must be covered. A total is the guesses summed over all secrets. */
guint hunch_code_book_get_total (const HunchCodeRules *rules, const HunchCode *guess);
HunchCode hunch_code_book_get_best (const HunchCodeRules *rules);

G_END_DECLS
