/* How a player's skill has gone over a list of games, and what to work on next. */

#pragma once

#include "records/statistics/hunch-result-list.h"

G_BEGIN_DECLS

#define HUNCH_MAX_SKILL_SPANS 20

/* Rated games that follow each other. */
typedef struct
{
  guint n_games;
  /* Their mean. */
  guint skill;
  /* When the last of them finished, in seconds since 1970. */
  guint64 finished_at;
} HunchSkillSpan;

typedef struct
{
  /* Oldest first. Together they hold every rated game, and all but the first equally many. */
  HunchSkillSpan spans[HUNCH_MAX_SKILL_SPANS];
  guint n_spans;
  /* The kind of deduction most often missed in the latest games, and how often, which may be 0. */
  guint most_missed;
  guint n_missed;
} HunchSkillTrend;

/* @history has the latest game first. */
HunchSkillTrend hunch_skill_trend_for_history (HunchResultList *history);

G_END_DECLS
