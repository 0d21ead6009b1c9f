#include "config.h"

#include "ui/play/hunch-game-panel.h"

#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

struct _HunchGamePanel
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkProgressBar *progress_bar;
  GtkLabel *advice_label;
  GtkButton *advice_button;
  GtkLabel *ending_heading;
  GtkLabel *ending_details;
  GtkWidget *copy_result_button;
  AdwBin *ending_slot;
  GtkLabel *review_headline;
  GtkLabel *review_label;
  AdwBin *chart_slot;
  GtkAdjustment *review_step;
};

G_DEFINE_FINAL_TYPE (HunchGamePanel, hunch_game_panel, ADW_TYPE_BIN)

void
hunch_game_panel_show (HunchGamePanel *self, HunchPanelView view)
{
  static const char *const names[] = {
    [HUNCH_PANEL_PROGRESS] = "progress",
    [HUNCH_PANEL_ADVICE] = "advice",
    [HUNCH_PANEL_ENDING] = "ending",
    [HUNCH_PANEL_REVIEW] = "review",
  };

  if (view != HUNCH_PANEL_NOTHING)
    gtk_stack_set_visible_child_name (self->stack, names[view]);
}

void
hunch_game_panel_set_progress (HunchGamePanel *self, double fraction)
{
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress_bar, fraction);
  else
    gtk_progress_bar_pulse (self->progress_bar);
}

void
hunch_game_panel_set_advice (HunchGamePanel *self, const char *text, const char *next_label)
{
  gtk_label_set_text (self->advice_label, text);
  gtk_widget_set_visible (GTK_WIDGET (self->advice_label), *text != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->advice_button), next_label != NULL);
  if (next_label != NULL)
    gtk_button_set_label (self->advice_button, next_label);
}

void
hunch_game_panel_set_ending (HunchGamePanel *self,
                             HunchGame *game,
                             const char *heading,
                             const char *details)
{
  gtk_label_set_text (self->ending_heading, heading);
  gtk_label_set_text (self->ending_details, details);
  hunch_widget_set_css_class (GTK_WIDGET (self->ending_heading), "won",
                              hunch_game_get_state (game) == HUNCH_GAME_STATE_WON);
  gtk_widget_set_visible (self->copy_result_button, hunch_game_get_day (game) != NULL);
}

void
hunch_game_panel_set_ending_actions (HunchGamePanel *self, GtkWidget *actions)
{
  hunch_widget_fill_slot (self->ending_slot, actions);
}

void
hunch_game_panel_set_review_headline (HunchGamePanel *self, const char *headline)
{
  gtk_label_set_text (self->review_headline, headline);
}

void
hunch_game_panel_set_review_text (HunchGamePanel *self, const char *text)
{
  gtk_label_set_text (self->review_label, text);
}

void
hunch_game_panel_set_review_chart (HunchGamePanel *self, GtkWidget *chart)
{
  hunch_widget_fill_slot (self->chart_slot, chart);
}

GtkAdjustment *
hunch_game_panel_get_review_step (HunchGamePanel *self)
{
  return self->review_step;
}

static void
hunch_game_panel_class_init (HunchGamePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-game-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, stack);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, advice_label);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, advice_button);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, ending_heading);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, ending_details);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, copy_result_button);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, ending_slot);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, review_headline);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, review_label);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, chart_slot);
  gtk_widget_class_bind_template_child (widget_class, HunchGamePanel, review_step);
}

static void
hunch_game_panel_init (HunchGamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
