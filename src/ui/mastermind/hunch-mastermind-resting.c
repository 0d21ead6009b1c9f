#include "config.h"

#include "ui/mastermind/hunch-mastermind-resting.h"

#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-match-text.h"
#include "ui/mastermind/hunch-pin-legend.h"
#include "ui/mastermind/hunch-remark-view.h"
#include "ui/mastermind/hunch-scoreboard.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

struct _HunchMastermindResting
{
  HunchSessionView parent_instance;

  GSignalGroup *game_signals;

  GtkLabel *heading;
  HunchScoreboard *scoreboard;
  GtkLabel *advice_label;
  GtkButton *switch_button;
  HunchPinLegend *legend;
  AdwBin *notes_slot;
};

G_DEFINE_FINAL_TYPE (HunchMastermindResting, hunch_mastermind_resting, HUNCH_TYPE_SESSION_VIEW)

/* Takes @text over, which may be NULL. TRUE if it is new. */
static gboolean
show_text (GtkLabel *label, char *text)
{
  gboolean is_new = text != NULL && !g_str_equal (text, gtk_label_get_text (label));

  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (is_new)
    gtk_label_set_text (label, text);
  g_free (text);
  return is_new;
}

static void
update (HunchMastermindResting *self)
{
  HunchMastermindGame *game =
      HUNCH_MASTERMIND_GAME (hunch_session_get_game (hunch_session_view_get_session (self)));
  HunchPinRule pin_rule = hunch_mastermind_game_get_settings (game)->rules.pin_rule;

  hunch_pin_legend_set_rule (self->legend, pin_rule);
  hunch_widget_set_css_class (GTK_WIDGET (self->legend), "compact",
                              hunch_mastermind_game_get_settings (game)->player_hides);
  if (show_text (self->advice_label, hunch_describe_hiding (game)) &&
      hunch_mastermind_game_get_phase (game) == HUNCH_PHASE_CONTRADICTED)
    hunch_speak (GTK_WIDGET (self), gtk_label_get_text (self->advice_label));

  gtk_widget_set_visible (GTK_WIDGET (self->switch_button),
                          hunch_mastermind_game_suits_other_rule (game));
  gtk_button_set_label (self->switch_button, pin_rule == HUNCH_PIN_RULE_ORIGINAL
                                                 ? _ ("Use Classic Pins")
                                                 : _ ("Use Original Pins"));
}

static void
hunch_mastermind_resting_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchMastermindResting *self = HUNCH_MASTERMIND_RESTING (view);
  HunchMatch *match = hunch_session_get_match (session);

  hunch_session_view_fill_slot (view, self->notes_slot, hunch_remark_view_get_type);
  /* A puzzle of given rows is solved on the notes, so they come first. */
  if (hunch_mastermind_game_get_n_given (HUNCH_MASTERMIND_GAME (hunch_session_get_game (session))) >
      0)
    gtk_box_reorder_child_after (GTK_BOX (adw_bin_get_child (ADW_BIN (self))),
                                 GTK_WIDGET (self->notes_slot), NULL);

  hunch_scoreboard_set_match (self->scoreboard, match);
  show_text (self->heading, match != NULL ? hunch_match_describe_stage (match) : NULL);
  g_signal_group_set_target (self->game_signals, hunch_session_get_game (session));
  update (self);
}

static void
hunch_mastermind_resting_dispose (GObject *object)
{
  g_clear_object (&HUNCH_MASTERMIND_RESTING (object)->game_signals);

  G_OBJECT_CLASS (hunch_mastermind_resting_parent_class)->dispose (object);
}

static void
hunch_mastermind_resting_class_init (HunchMastermindRestingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_mastermind_resting_dispose;
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_mastermind_resting_show_session;

  g_type_ensure (HUNCH_TYPE_PIN_LEGEND);
  g_type_ensure (HUNCH_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/mastermind/hunch-mastermind-resting.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindResting, heading);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindResting, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindResting, advice_label);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindResting, switch_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindResting, legend);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindResting, notes_slot);
}

static void
hunch_mastermind_resting_init (HunchMastermindResting *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->game_signals, "refused", G_CALLBACK (update), self);
}
