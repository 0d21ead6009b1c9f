/* A finished game in hindsight: its positions, the one that is shown, and how it was played. */

#pragma once

#include "core/hunch-game.h"
#include "play/hunch-worker.h"

G_BEGIN_DECLS

#define HUNCH_UNRATED (-1)

typedef enum
{
  HUNCH_TURNING_POINT_NONE,
  HUNCH_TURNING_POINT_MISTAKE,
  HUNCH_TURNING_POINT_GOOD_LUCK,
  HUNCH_TURNING_POINT_BAD_LUCK,
} HunchTurningPoint;

/* One position of a replay. */
typedef struct
{
  /* On the game's graph, from 0 to 1. */
  double height;
  HunchTurningPoint turning_point;
  /* For hunch_game_replay(): the moves before the one that this position is about. */
  guint n_moves_before;
} HunchMoment;

/* Properties: game and worker (construct-only); position; and, read-only, n-positions, ready,
 * shown-game, skill and luck (0 to 99, or HUNCH_UNRATED).
 *
 * Signals:
 *   changed   the moments, the rating or the position have changed
 *   judged (gboolean better)   the answer to hunch_replay_judge_retry()
 */
#define HUNCH_TYPE_REPLAY (hunch_replay_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchReplay, hunch_replay, HUNCH, REPLAY, GObject)

struct _HunchReplayClass
{
  GObjectClass parent_class;

  /* Leads to hunch_replay_set_moments(), at once or after a job. */
  void (*start) (HunchReplay *self);
  /* A new reference to the game as the board shows it at @position. */
  HunchGame *(*build_position) (HunchReplay *self, guint position);
  /* @move, as "played" gives it, was made in @retry, which began before the mistake at @position.
   * If it is a move that could mend the mistake, this returns TRUE and leads to
   * hunch_replay_give_verdict(). */
  gboolean (*judge_retry) (HunchReplay *self, guint position, HunchGame *retry, gconstpointer move);
};

void hunch_replay_start (HunchReplay *self);
gboolean hunch_replay_get_ready (HunchReplay *self);

HunchGame *hunch_replay_get_game (HunchReplay *self);
/* The finished game itself, until the replay is ready. */
HunchGame *hunch_replay_get_shown_game (HunchReplay *self);
guint hunch_replay_get_n_positions (HunchReplay *self);
const HunchMoment *hunch_replay_get_moments (HunchReplay *self);

int hunch_replay_get_skill (HunchReplay *self);
int hunch_replay_get_luck (HunchReplay *self);

guint hunch_replay_get_position (HunchReplay *self);
/* Past either end is that end. */
void hunch_replay_set_position (HunchReplay *self, gint64 position);
/* The nearest mistake after the position (@direction 1) or before it (-1), or -1 if none is. */
int hunch_replay_find_mistake (HunchReplay *self, int direction);
gboolean hunch_replay_is_at_mistake (HunchReplay *self);

gboolean
hunch_replay_judge_retry (HunchReplay *self, guint position, HunchGame *retry, gconstpointer move);

/* For subclasses. */

void hunch_replay_run_job (HunchReplay *self, const HunchJobType *type, gpointer input);
/* May be called again as a long review fills in; @opening_position counts only the first time. */
void hunch_replay_set_moments (HunchReplay *self,
                               const HunchMoment *moments,
                               guint n_positions,
                               guint opening_position);
void hunch_replay_set_rating (HunchReplay *self, int skill, int luck);
void hunch_replay_give_verdict (HunchReplay *self, gboolean better);

G_END_DECLS
