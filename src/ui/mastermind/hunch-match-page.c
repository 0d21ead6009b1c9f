#include "config.h"

#include "ui/mastermind/hunch-match-page.h"

#include "records/statistics/hunch-game-label.h"
#include "ui/compat/hunch-dialogs.h"
#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-friend-card.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-match-text.h"
#include "ui/mastermind/hunch-peg-picture.h"
#include "ui/mastermind/hunch-peg-rack.h"
#include "ui/mastermind/hunch-peg-table.h"
#include "ui/mastermind/hunch-scoreboard.h"
#include "ui/widgets/hunch-pair-box.h"

#include <glib/gi18n.h>

struct _HunchMatchPage
{
  AdwBin parent_instance;

  HunchRecords *records;
  HunchMatch *match;
  HunchMastermindSettings settings;
  /* Weak. */
  GtkWindow *question;

  GtkOverlay *overlay;
  GtkWidget *scroller;
  GtkLabel *settings_label;
  GtkWidget *setup;
  GtkEntry *first_name;
  GtkEntry *second_name;
  GtkAdjustment *rounds;
  HunchFriendCard *friend_card;
  GtkWidget *round;
  GtkLabel *round_label;
  GtkLabel *heading;
  HunchPegRack *rack;
  GtkLabel *status_label;
  GtkButton *go_button;
  HunchScoreboard *scoreboard;
};

static guint round_ready_signal;

G_DEFINE_FINAL_TYPE (HunchMatchPage, hunch_match_page, ADW_TYPE_BIN)

static gboolean
is_under_way (HunchMatchPage *self)
{
  HunchMatchStage stage = hunch_match_get_stage (self->match);

  return stage == HUNCH_MATCH_HIDING || stage == HUNCH_MATCH_GUESSING;
}

static void
show_round (HunchMatchPage *self)
{
  gboolean hiding = hunch_match_get_stage (self->match) == HUNCH_MATCH_HIDING;
  g_autofree char *round = hunch_match_describe_round (self->match);
  g_autofree char *stage = hunch_match_describe_stage (self->match);

  gtk_label_set_text (self->round_label, round);
  gtk_label_set_text (self->heading, stage);
  /* Also once the code is hidden, so that no trace of it is left. */
  hunch_peg_rack_reset (self->rack, &hunch_match_get_record (self->match)->settings.rules, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->rack), hiding);
  gtk_button_set_label (self->go_button, hiding ? _ ("Cover the Code") : _ ("Continue"));
}

static void
announce (HunchMatchPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (hunch_match_get_stage (self->match) == HUNCH_MATCH_HIDING)
    hunch_speak (GTK_WIDGET (self), gtk_label_get_text (self->heading));
}

static void
update (HunchMatchPage *self)
{
  HunchSetup setup = { HUNCH_GAME_KIND_MASTERMIND,
                       .mastermind = is_under_way (self)
                                         ? hunch_match_get_record (self->match)->settings
                                         : self->settings };
  g_autofree char *settings = hunch_setup_describe (&setup);

  gtk_label_set_text (self->settings_label, settings);
  gtk_widget_set_visible (self->setup, !is_under_way (self));
  gtk_widget_set_visible (self->round, is_under_way (self));
  if (is_under_way (self))
    show_round (self);
  announce (self);
}

static void
begin (HunchMatchPage *self)
{
  const char *const names[] = { gtk_editable_get_text (GTK_EDITABLE (self->first_name)),
                                gtk_editable_get_text (GTK_EDITABLE (self->second_name)) };
  guint n_rounds = (guint) gtk_adjustment_get_value (self->rounds);

  hunch_match_begin (self->match, &self->settings, names, n_rounds + n_rounds % HUNCH_N_PLAYERS);
}

static void
go_on (HunchMatchPage *self)
{
  if (hunch_match_get_stage (self->match) == HUNCH_MATCH_HIDING)
    {
      HunchCode code = *hunch_peg_rack_get_code (self->rack);

      if (!hunch_match_hide_code (self->match, &code))
        {
          gtk_label_set_text (self->status_label,
                              hunch_describe_unfit_code (
                                  &hunch_match_get_record (self->match)->settings.rules, &code));
          hunch_speak (GTK_WIDGET (self), gtk_label_get_text (self->status_label));
          return;
        }
    }

  g_signal_emit (self, round_ready_signal, 0, hunch_match_get_game (self->match));
}

static void
on_rack_changed (HunchMatchPage *self)
{
  gtk_label_set_text (self->status_label, "");
}

static void
end_match (gpointer self)
{
  hunch_match_end (HUNCH_MATCH_PAGE (self)->match);
}

static void
ask_to_end_match (HunchMatchPage *self)
{
  HunchQuestion question = {
    .heading = _ ("End the Match?"),
    .body = _ ("Its score will be lost."),
    .accept_label = _ ("End Match"),
    .destructive = TRUE,
    .accepted = end_match,
  };

  g_set_weak_pointer (&self->question, hunch_ask (GTK_WIDGET (self), &question));
}

static gboolean
hunch_match_page_grab_focus (GtkWidget *widget)
{
  HunchMatchPage *self = HUNCH_MATCH_PAGE (widget);

  if (!is_under_way (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->first_name));

  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->rack))
                                    ? GTK_WIDGET (self->rack)
                                    : GTK_WIDGET (self->go_button));
}

static gboolean
hunch_match_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (HUNCH_MATCH_PAGE (widget)->scroller, direction);
}

static void
hunch_match_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (hunch_match_page_parent_class)->map (widget);

  announce (HUNCH_MATCH_PAGE (widget));
}

static void
hunch_match_page_unmap (GtkWidget *widget)
{
  HunchMatchPage *self = HUNCH_MATCH_PAGE (widget);
  GtkWindow *question = self->question;

  g_clear_weak_pointer (&self->question);
  if (question != NULL)
    gtk_window_destroy (question);

  GTK_WIDGET_CLASS (hunch_match_page_parent_class)->unmap (widget);
}

static void
hunch_match_page_finalize (GObject *object)
{
  g_object_unref (HUNCH_MATCH_PAGE (object)->records);

  G_OBJECT_CLASS (hunch_match_page_parent_class)->finalize (object);
}

static void
hunch_match_page_class_init (HunchMatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hunch_match_page_finalize;
  widget_class->focus = hunch_match_page_focus;
  widget_class->grab_focus = hunch_match_page_grab_focus;
  widget_class->map = hunch_match_page_map;
  widget_class->unmap = hunch_match_page_unmap;
  round_ready_signal = g_signal_new ("round-ready", HUNCH_TYPE_MATCH_PAGE, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, HUNCH_TYPE_GAME);

  g_type_ensure (HUNCH_TYPE_FRIEND_CARD);
  g_type_ensure (HUNCH_TYPE_PAIR_BOX);
  g_type_ensure (HUNCH_TYPE_PEG_PICTURE);
  g_type_ensure (HUNCH_TYPE_PEG_RACK);
  g_type_ensure (HUNCH_TYPE_PEG_TABLE);
  g_type_ensure (HUNCH_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-match-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, settings_label);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, setup);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, first_name);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, second_name);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, friend_card);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, round);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, round_label);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, heading);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, rack);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, go_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMatchPage, scoreboard);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_end_match);
  gtk_widget_class_bind_template_callback (widget_class, begin);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, on_rack_changed);
}

static void
hunch_match_page_init (HunchMatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_overlay_set_measure_overlay (self->overlay, self->scroller, TRUE);
  gtk_adjustment_set_upper (self->rounds, HUNCH_MAX_ROUNDS);
}

static void
prepare_name (HunchMatchPage *self, GtkEntry *entry, guint player)
{
  g_object_set (entry, "max-length", HUNCH_MAX_NAME_LENGTH, "placeholder-text",
                hunch_match_get_default_name (player), "text",
                hunch_match_get_record (self->match)->names[player], NULL);
}

GtkWidget *
hunch_match_page_new (HunchRecords *records, const HunchMastermindSettings *settings)
{
  HunchMatchPage *self = g_object_new (HUNCH_TYPE_MATCH_PAGE, NULL);

  self->records = g_object_ref (records);
  self->match = hunch_match_get (records);
  self->settings = settings != NULL ? *settings : hunch_match_get_record (self->match)->settings;

  prepare_name (self, self->first_name, 0);
  prepare_name (self, self->second_name, 1);
  hunch_friend_card_reset (self->friend_card, records, &self->settings);
  hunch_scoreboard_set_match (self->scoreboard, self->match);
  g_signal_connect_object (self->match, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
