#include "config.h"

#include "ui/statistics/hunch-figures-view.h"

#include "records/statistics/hunch-game-label.h"
#include "ui/statistics/hunch-chart.h"
#include "ui/statistics/hunch-figure-tile.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

#define N_RECENT_GAMES 20
#define NO_FIGURE "–"

struct _HunchFiguresView
{
  GtkBox parent_instance;

  GtkFlowBox *tiles;
  GtkLabel *helped_label;
  HunchChart *chart;
};

G_DEFINE_FINAL_TYPE (HunchFiguresView, hunch_figures_view, GTK_TYPE_BOX)

static void
hunch_figures_view_class_init (HunchFiguresViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_CHART);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/statistics/hunch-figures-view.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchFiguresView, tiles);
  gtk_widget_class_bind_template_child (widget_class, HunchFiguresView, helped_label);
  gtk_widget_class_bind_template_child (widget_class, HunchFiguresView, chart);
}

static void
hunch_figures_view_init (HunchFiguresView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
format_number (guint64 number)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, number);
}

/* Takes @figure, which is NULL if there is none yet. Tiles are used again and never removed, as a
 * flow box goes on pointing at the one that had its cursor. */
static void
add_tile (HunchFiguresView *self, const char *caption, char *figure)
{
  GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->tiles));

  while (tile != NULL && gtk_widget_get_visible (tile))
    tile = gtk_widget_get_next_sibling (tile);
  if (tile == NULL)
    {
      tile = g_object_new (HUNCH_TYPE_FIGURE_TILE, NULL);
      gtk_flow_box_append (self->tiles, tile);
    }

  hunch_figure_tile_show (HUNCH_FIGURE_TILE (tile), caption, figure != NULL ? figure : NO_FIGURE);
  g_free (figure);
}

static void
show_tiles (HunchFiguresView *self, const HunchSetup *setup, const HunchFigures *figures)
{
  guint percent = hunch_figures_get_percent_won (figures);
  /* Translators: under the number of games won; %u is their share of all, as in "Won (75%)". */
  g_autofree char *won = g_strdup_printf (_ ("Won (%u%%)"), percent);
  double mean_guesses = hunch_figures_get_mean_guesses (figures);
  gboolean has_won = figures->n_won > 0;
  /* The computer all but always cracks a code, and that is no defeat. */
  gboolean can_be_won = !hunch_setup_is_hiding (setup);

  HUNCH_FOREACH_CHILD (tile, self->tiles)
    gtk_widget_set_visible (tile, FALSE);

  /* Translators: under the number of games played. */
  add_tile (self, _ ("Played"), format_number (figures->n_played));
  if (can_be_won)
    add_tile (self, won, format_number (figures->n_won));

  if (setup->kind == HUNCH_GAME_KIND_MASTERMIND)
    add_tile (self, _ ("Average Guesses"),
              mean_guesses > 0 ? g_strdup_printf ("%.1f", mean_guesses) : NULL);
  else if (hunch_setup_keeps_score (setup))
    add_tile (self, _ ("Best Score"), has_won ? format_number (figures->best_score) : NULL);
  else
    add_tile (self, _ ("Average Time"),
              has_won ? hunch_setup_format_time (setup, figures->total_ms / figures->n_won) : NULL);

  if (!can_be_won)
    return;

  /* Translators: a streak is a run of games won in a row. */
  add_tile (self, _ ("Current Streak"), format_number (figures->streak));
  add_tile (self, _ ("Best Streak"), format_number (figures->best_streak));
  add_tile (self, _ ("Best Time"),
            has_won ? hunch_setup_format_time (setup, figures->best_ms) : NULL);
}

static void
show_helped (HunchFiguresView *self, guint n_games)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u assisted game counts as played and not won.",
                                 "%u assisted games count as played and not won.", n_games),
                       n_games);

  gtk_label_set_text (self->helped_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->helped_label), n_games > 0);
}

static void
add_guesses_row (HunchChart *chart, guint guesses, guint n_games, guint most_games)
{
  g_autofree char *name = guesses > 0 ? format_number (guesses) : g_strdup ("×");
  g_autofree char *value = format_number (n_games);
  /* Translators: how many games ended in some way, for a bar of a chart. */
  g_autofree char *games = g_strdup_printf (ngettext ("%u game", "%u games", n_games), n_games);
  g_autofree char *outcome =
      guesses > 0 ? g_strdup_printf (ngettext ("%u guess", "%u guesses", guesses), guesses)
                  /* Translators: said of games in which nobody guessed the code. */
                  : g_strdup (_ ("Not cracked"));
  g_autofree char *description = g_strconcat (outcome, HUNCH_LABEL_SEPARATOR, games, NULL);
  HunchBar bar = { (double) n_games / most_games, guesses == 0, description };

  hunch_chart_add_row (chart, &bar, name, value);
}

static void
chart_guesses (HunchChart *chart, guint n_tries, const HunchFigures *figures)
{
  guint most_games = 1;

  for (guint guesses = 0; guesses <= n_tries; guesses++)
    most_games = MAX (most_games, figures->cracked_in[guesses]);

  /* Translators: the title of a chart of how many games took 1, 2, 3… guesses. */
  hunch_chart_reset (chart, _ ("Guesses Needed"), NULL);
  for (guint guesses = 1; guesses <= n_tries; guesses++)
    add_guesses_row (chart, guesses, figures->cracked_in[guesses], most_games);
  add_guesses_row (chart, 0, figures->cracked_in[0], most_games);
}

static guint64
measure (const HunchResult *result)
{
  return hunch_setup_keeps_score (&result->setup) ? result->score : result->elapsed_ms;
}

static void
chart_recent_games (HunchChart *chart, HunchStatistics *statistics, gboolean ranked)
{
  gboolean scores = hunch_setup_keeps_score (hunch_statistics_get_setup (statistics));
  char *(*format) (guint64) = scores ? format_number : hunch_format_duration;
  HunchResultList *history = hunch_statistics_get_history (statistics, ranked);
  guint n_recent = MIN (hunch_result_list_get_length (history), N_RECENT_GAMES);
  g_autofree char *bottom = format (0);
  g_autofree char *top = NULL;
  guint64 highest = 1;

  for (guint i = 0; i < n_recent; i++)
    highest = MAX (highest, measure (hunch_result_list_get (history, i)));

  top = format (highest);
  hunch_chart_reset (chart, scores ? _ ("Recent Scores") : _ ("Recent Times"),
                     _ ("Hollow bars are lost games."));
  hunch_chart_add_scale (chart, bottom, top);
  for (guint i = n_recent; i-- > 0;)
    {
      const HunchResult *result = hunch_result_list_get (history, i);
      g_autofree char *description = hunch_result_describe (result);

      hunch_chart_add_column (chart,
                              &(HunchBar){ (double) measure (result) / (double) highest,
                                           result->outcome != HUNCH_OUTCOME_WON, description });
    }

  for (guint i = n_recent; i < N_RECENT_GAMES; i++)
    hunch_chart_add_column (chart, NULL);
}

void
hunch_figures_view_show (HunchFiguresView *self, HunchStatistics *statistics, gboolean ranked)
{
  const HunchSetup *setup = hunch_statistics_get_setup (statistics);
  const HunchFigures *figures = hunch_statistics_get_figures (statistics, ranked);

  show_tiles (self, setup, figures);
  show_helped (self, figures->n_helped);
  if (setup->kind == HUNCH_GAME_KIND_MASTERMIND)
    chart_guesses (self->chart, setup->mastermind.n_tries, figures);
  else
    chart_recent_games (self->chart, statistics, ranked);
}
