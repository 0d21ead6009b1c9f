#include "ui/mastermind/hunch-scoreboard.h"

#include "ui/mastermind/hunch-match-text.h"
#include "ui/mastermind/hunch-peg.h"
#include "ui/widgets/hunch-widget-utils.h"

#define PEG_SIZE 30
#define SPACING 6

struct _HunchScoreboard
{
  GtkGrid parent_instance;

  GSignalGroup *match_signals;
};

G_DEFINE_FINAL_TYPE (HunchScoreboard, hunch_scoreboard, GTK_TYPE_GRID)

static GtkLabel *
add_label (HunchScoreboard *self,
           const char *text,
           const char *css_class,
           guint column,
           guint player)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (GTK_GRID (self), label, (int) column, (int) player, 1, 1);
  return GTK_LABEL (label);
}

static void
add_player (HunchScoreboard *self, HunchMatch *match, guint player)
{
  const HunchMatchRecord *record = hunch_match_get_record (match);
  g_autofree char *total = g_strdup_printf ("%u", hunch_match_get_score (match, player));
  GtkLabel *name =
      add_label (self, hunch_match_describe_player (match, player), "heading", 1, player);
  guint column = 2;

  g_object_set (name, "xalign", 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_grid_attach (GTK_GRID (self), hunch_peg_new (player, PEG_SIZE), 0, (int) player, 1, 1);
  for (guint round = 0; round < record->n_rounds; round++)
    if (hunch_match_get_hider (round) == player)
      {
        g_autofree char *points = g_strdup_printf ("%u", record->points[round]);

        add_label (self, round < record->n_played ? points : "",
                   round == record->n_played ? "round-under-way" : "round", column++, player);
      }
  add_label (self, total, "total", column, player);
}

static void
update (HunchScoreboard *self, HunchMatch *match)
{
  g_autofree char *scores = hunch_match_describe_scores (match);

  for (guint player = 0; player < HUNCH_N_PLAYERS; player++)
    gtk_grid_remove_row (GTK_GRID (self), 0);
  for (guint player = 0; player < HUNCH_N_PLAYERS; player++)
    add_player (self, match, player);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), scores);
}

void
hunch_scoreboard_set_match (HunchScoreboard *self, HunchMatch *match)
{
  g_signal_group_set_target (self->match_signals, match);
  gtk_widget_set_visible (GTK_WIDGET (self), match != NULL);
  if (match != NULL)
    update (self, match);
}

static void
hunch_scoreboard_dispose (GObject *object)
{
  g_clear_object (&HUNCH_SCOREBOARD (object)->match_signals);

  G_OBJECT_CLASS (hunch_scoreboard_parent_class)->dispose (object);
}

static void
hunch_scoreboard_class_init (HunchScoreboardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_scoreboard_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hunch_scoreboard_init (HunchScoreboard *self)
{
  g_object_set (self, "column-spacing", SPACING, "row-spacing", SPACING, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "scoreboard");
  self->match_signals = g_signal_group_new (HUNCH_TYPE_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "changed", G_CALLBACK (update), self);
}
