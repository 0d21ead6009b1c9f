/* Playing a method of guessing against every secret, with no limit on tries. */

#pragma once

#include "mastermind/solver/hunch-code-solver.h"

G_BEGIN_DECLS

/* The work grows with the square of the number of codes. */
#define HUNCH_MAX_STRATEGY_CODES 120000

typedef enum
{
  /* The fewest expected guesses: proven in small games, and as advised in large ones. */
  HUNCH_CODE_METHOD_BEST,
  /* The guess whose largest part is smallest; ties go to a possible secret, then to the lowest. */
  HUNCH_CODE_METHOD_KNUTH,
} HunchCodeMethod;

typedef struct
{
  /* The guesses summed over all secrets, and the most that one of them takes. */
  guint total;
  guint worst;
} HunchCodeStrategyScore;

/* Blocks, and uses no book. Fails if cancelled, or with G_IO_ERROR_NOT_SUPPORTED if there are
 * more than HUNCH_MAX_STRATEGY_CODES codes to guess from. @games, if not NULL, is set to a GArray
 * of HunchCode for each secret, in ascending order: the guesses made, ending with the secret. */
gboolean hunch_code_score_strategy (const HunchCodeRules *rules,
                                    HunchCodeMethod method,
                                    const HunchCodeMonitor *monitor,
                                    HunchCodeStrategyScore *score,
                                    GPtrArray **games,
                                    GError **error);

G_END_DECLS
