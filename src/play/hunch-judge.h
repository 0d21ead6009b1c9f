/* Watches one position of a lesson, and rules on the player's moves. Each game has a subclass,
 * which keeps the reason for its last verdict. */

#pragma once

#include "core/hunch-game.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_VERDICT_NONE,
  HUNCH_VERDICT_WRONG,
  /* Right, with more to do. */
  HUNCH_VERDICT_RIGHT,
  HUNCH_VERDICT_SOLVED,
} HunchVerdict;

/* Properties, construct-only: game, topic, goal and alone.
 *
 * Signals:
 *   ruled   there is a new verdict, which may be the same as the last
 */
#define HUNCH_TYPE_JUDGE (hunch_judge_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchJudge, hunch_judge, HUNCH, JUDGE, GObject)

struct _HunchJudgeClass
{
  GObjectClass parent_class;

  /* Each may be NULL. The moves are those of the game's signals "proposed" and "played". */

  /* TRUE holds the move back. */
  gboolean (*hold_back) (HunchJudge *self, gconstpointer move);
  void (*played) (HunchJudge *self, gconstpointer move);
};

HunchGame *hunch_judge_get_game (HunchJudge *self);
/* The level's topic, and the position's goal, which may be NULL. */
const char *hunch_judge_get_topic (HunchJudge *self);
const char *hunch_judge_get_goal (HunchJudge *self);
/* Whether this is a position that the player solves without being shown how. */
gboolean hunch_judge_get_alone (HunchJudge *self);

HunchVerdict hunch_judge_get_verdict (HunchJudge *self);
/* For subclasses. HUNCH_VERDICT_SOLVED wins the game. */
void hunch_judge_rule (HunchJudge *self, HunchVerdict verdict);

G_END_DECLS
