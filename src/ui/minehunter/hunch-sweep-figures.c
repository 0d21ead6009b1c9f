#include "config.h"

#include "ui/minehunter/hunch-sweep-figures.h"

#include <glib/gi18n.h>

#include "minehunter/rules/hunch-sweep-measures.h"
#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

#define NO_FIGURE "-"

struct _HunchSweepFigures
{
  HunchSessionView parent_instance;

  HunchPixelLabel *bbbv;
  HunchPixelLabel *rate;
  HunchPixelLabel *clicks;
  HunchPixelLabel *efficiency;
};

G_DEFINE_FINAL_TYPE (HunchSweepFigures, hunch_sweep_figures, HUNCH_TYPE_SESSION_VIEW)

/* Takes @value over. Its name is in the label below it. */
static void
show_figure (HunchPixelLabel *label, char *value)
{
  GtkLabel *title = GTK_LABEL (gtk_widget_get_next_sibling (GTK_WIDGET (label)));
  /* Translators: the name of a figure and its value, as in "Clicks: 20". */
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), gtk_label_get_text (title), value);

  hunch_pixel_label_set_text (label, value);
  hunch_widget_set_accessible_label (GTK_WIDGET (label), name);
  g_free (value);
}

static void
hunch_sweep_figures_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchSweepFigures *self = HUNCH_SWEEP_FIGURES (view);
  HunchMinehunterGame *game = HUNCH_MINEHUNTER_GAME (hunch_session_get_game (session));
  gboolean applies = hunch_game_is_over (HUNCH_GAME (game)) &&
                     hunch_minehunter_game_get_rules (game)->classic_input;
  HunchSweepMeasures measures;

  gtk_widget_set_visible (GTK_WIDGET (self), applies);
  if (!applies)
    return;

  measures = hunch_sweep_measures_take (game);
  show_figure (self->bbbv,
               measures.cleared_3bv == measures.total_3bv
                   ? g_strdup_printf ("%u", measures.total_3bv)
                   : g_strdup_printf ("%u/%u", measures.cleared_3bv, measures.total_3bv));
  show_figure (self->rate, measures.rate != HUNCH_NO_MEASURE
                               ? g_strdup_printf ("%.2f", measures.rate)
                               : g_strdup (NO_FIGURE));
  show_figure (self->clicks, g_strdup_printf ("%u", measures.n_clicks));
  show_figure (self->efficiency, measures.efficiency != HUNCH_NO_MEASURE
                                     ? g_strdup_printf ("%.0f%%", measures.efficiency * 100)
                                     : g_strdup (NO_FIGURE));
}

static void
hunch_sweep_figures_class_init (HunchSweepFiguresClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_sweep_figures_show_session;

  g_type_ensure (HUNCH_TYPE_PIXEL_LABEL);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-sweep-figures.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchSweepFigures, bbbv);
  gtk_widget_class_bind_template_child (widget_class, HunchSweepFigures, rate);
  gtk_widget_class_bind_template_child (widget_class, HunchSweepFigures, clicks);
  gtk_widget_class_bind_template_child (widget_class, HunchSweepFigures, efficiency);
}

static void
hunch_sweep_figures_init (HunchSweepFigures *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
