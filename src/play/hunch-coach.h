/* What both games' coaches share: whether one is open, and how far its explanation has got. */

#pragma once

#include "core/hunch-game.h"
#include "play/hunch-worker.h"

G_BEGIN_DECLS

typedef enum
{
  /* One more step of an explanation. */
  HUNCH_HELP_EXPLAIN,
  HUNCH_HELP_HINT,
  HUNCH_HELP_ODDS,
} HunchHelp;

/* Help is asked of the session, which knows what it does to the game's ranking.
 *
 * Properties: game and worker (construct-only); open, step and has-more (read-only). Steps count
 * from 1, and the step is 0 while there is no advice on the position.
 *
 * Signals:
 *   advised   a step is ready for the player
 *   changed   whatever the coach shows may have changed; also before each "advised"
 */
#define HUNCH_TYPE_COACH (hunch_coach_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchCoach, hunch_coach, HUNCH, COACH, GObject)

struct _HunchCoachClass
{
  GObjectClass parent_class;

  /* Whether there is such help to be had in this position. */
  gboolean (*offers) (HunchCoach *self, HunchHelp help);
  /* For HUNCH_HELP_EXPLAIN this leads to hunch_coach_show_step(), at once or after a job. */
  void (*give) (HunchCoach *self, HunchHelp help);
  /* The advice is no longer shown. */
  void (*forget) (HunchCoach *self);
};

gboolean hunch_coach_offers (HunchCoach *self, HunchHelp help);
void hunch_coach_give (HunchCoach *self, HunchHelp help);
void hunch_coach_close (HunchCoach *self);

gboolean hunch_coach_get_open (HunchCoach *self);
guint hunch_coach_get_step (HunchCoach *self);
HunchGame *hunch_coach_get_game (HunchCoach *self);

/* For subclasses. */

void hunch_coach_run_job (HunchCoach *self, const HunchJobType *type, gpointer input);
/* Opens the coach on that step. */
void hunch_coach_show_step (HunchCoach *self, guint step, gboolean has_more);
/* The position has changed: drops the advice and any job. The coach stays open. */
void hunch_coach_start_over (HunchCoach *self);
void hunch_coach_emit_changed (HunchCoach *self);

G_END_DECLS
