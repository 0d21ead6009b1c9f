#include "config.h"

#include "ui/minehunter/hunch-odds-legend.h"

#include "play/hunch-minehunter-coach.h"
#include "ui/minehunter/hunch-minehunter-coach-text.h"

struct _HunchOddsLegend
{
  HunchSessionView parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (HunchOddsLegend, hunch_odds_legend, HUNCH_TYPE_SESSION_VIEW)

static void
update (HunchOddsLegend *self, HunchMinehunterCoach *coach)
{
  const HunchOdds *odds = hunch_minehunter_coach_get_odds (coach);
  g_autoptr (HunchFieldNotes) notes = hunch_minehunter_coach_dup_notes (coach);
  g_autofree char *text =
      odds != NULL ? hunch_minehunter_describe_odds (notes->percent_elsewhere, odds->exact)
                   : g_strdup ("");

  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), *text != '\0');
}

static void
hunch_odds_legend_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchCoach *coach = hunch_session_get_coach (session);

  g_signal_connect_object (coach, "changed", G_CALLBACK (update), view, G_CONNECT_SWAPPED);
  update (HUNCH_ODDS_LEGEND (view), HUNCH_MINEHUNTER_COACH (coach));
}

static void
hunch_odds_legend_class_init (HunchOddsLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_odds_legend_show_session;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/minehunter/hunch-odds-legend.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchOddsLegend, label);
}

static void
hunch_odds_legend_init (HunchOddsLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
