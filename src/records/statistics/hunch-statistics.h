/* The figures and the history of one setup. */

#pragma once

#include "records/statistics/hunch-result-list.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_played;
  guint n_won;
  /* In the ranked figures: first attempts that took help, which count as played and not won. */
  guint n_helped;
  /* Wins in a row: up to the last game, and at any time. */
  guint streak;
  guint best_streak;
  /* Of the games that were won. The score is Minehunter's. */
  guint best_score;
  guint64 best_ms;
  guint64 total_ms;
  /* Mastermind's games by the guesses that cracked the code; at 0, those in which none did. */
  guint cracked_in[HUNCH_MAX_TRIES + 1];
} HunchFigures;

/* To the nearest. */
guint hunch_figures_get_percent_won (const HunchFigures *self);
/* 0 if no code was cracked. */
double hunch_figures_get_mean_guesses (const HunchFigures *self);

/* It never changes. */
#define HUNCH_TYPE_STATISTICS (hunch_statistics_get_type ())
G_DECLARE_FINAL_TYPE (HunchStatistics, hunch_statistics, HUNCH, STATISTICS, GObject)

/* A HunchStatistics for each setup in @results, which are oldest first; the last played first. */
GListModel *hunch_statistics_list_new (GArray *results);

const HunchSetup *hunch_statistics_get_setup (HunchStatistics *self);
const HunchResult *hunch_statistics_get_last_result (HunchStatistics *self);

/* Of the ranked games, or else of the assisted ones, retries included. */
const HunchFigures *hunch_statistics_get_figures (HunchStatistics *self, gboolean ranked);
/* The latest first. A first attempt with help is listed among the assisted games only. */
HunchResultList *hunch_statistics_get_history (HunchStatistics *self, gboolean ranked);
/* The best first. */
HunchResultList *hunch_statistics_get_top_ten (HunchStatistics *self);

/* The HunchResults of every setup, oldest first. */
GArray *hunch_statistics_get_all_results (HunchStatistics *self);

G_END_DECLS
