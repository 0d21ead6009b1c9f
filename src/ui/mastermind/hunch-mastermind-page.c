/* The page, and how it follows its game. Input is in hunch-mastermind-actions.c and
 * hunch-mastermind-keys.c; the coach and the review are in hunch-mastermind-coaching.c. */

#include "config.h"

#include "play/hunch-codebreaker.h"

#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-mastermind-page-private.h"
#include "ui/mastermind/hunch-mastermind-start.h"
#include "ui/mastermind/hunch-peg-drag.h"
#include "ui/mastermind/hunch-peg-table.h"
#include "ui/widgets/hunch-magnifier.h"
#include "ui/widgets/hunch-wrap-box.h"

G_DEFINE_FINAL_TYPE (HunchMastermindPage, hunch_mastermind_page, HUNCH_TYPE_GAME_PAGE)

static void
update_task (HunchMastermindPage *self)
{
  g_autofree char *task = hunch_describe_task (self->game);

  if (task == NULL || g_str_equal (task, gtk_label_get_text (self->task_label)))
    return;

  gtk_label_set_text (self->task_label, task);
  if (hunch_mastermind_game_get_phase (self->game) == HUNCH_PHASE_CONTRADICTED)
    hunch_game_page_say (HUNCH_GAME_PAGE (self), task);
}

void
hunch_mastermind_page_update (HunchMastermindPage *self)
{
  gboolean hides =
      self->game != NULL && hunch_mastermind_game_get_settings (self->game)->player_hides;

  gtk_widget_set_visible (self->guessing_tools, self->game != NULL && !hides);
  gtk_widget_set_visible (self->hiding_tools,
                          hides && !hunch_game_is_over (HUNCH_GAME (self->game)));
  hunch_mastermind_page_update_actions (self);
  if (self->game == NULL)
    return;

  hunch_peg_board_update (self->board, self->game, TRUE, self->marked_row);
  update_task (self);
}

static void
on_turn_taken (HunchMastermindPage *self)
{
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (self->game, &n_turns);
  g_autofree char *pins = NULL;

  g_clear_pointer (&self->coaching, g_free);
  hunch_game_page_dismiss_advice (HUNCH_GAME_PAGE (self));
  if (hunch_mastermind_game_get_settings (self->game)->player_hides)
    return;

  pins = hunch_describe_row_pins (n_turns - 1, turns[n_turns - 1].pins);
  hunch_game_page_say (HUNCH_GAME_PAGE (self), pins);
}

static void
on_phase_changed (HunchMastermindPage *self)
{
  g_autofree char *question = NULL;

  if (hunch_mastermind_game_get_question (self->game) == NULL)
    return;

  question = hunch_describe_draft (self->game);
  hunch_game_page_say (HUNCH_GAME_PAGE (self), question);
}

static void
on_game_changed (HunchMastermindPage *self)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (self->game)->rules;

  /* What was said of the half-built guess may no longer be true. The best move still is. */
  if (self->is_advising && self->explain_step != HUNCH_EXPLAIN_MOVE &&
      !hunch_code_equal (rules, &self->advised_row,
                         &hunch_mastermind_game_get_draft (self->game)->row))
    hunch_game_page_dismiss_advice (HUNCH_GAME_PAGE (self));

  hunch_mastermind_page_update (self);
}

static HunchGame *
hunch_mastermind_page_create_game (HunchGamePage *page, HunchGame *like)
{
  HunchMastermindSettings settings =
      like != NULL ? *hunch_mastermind_game_get_settings (HUNCH_MASTERMIND_GAME (like))
                   : hunch_mastermind_start_get_settings (
                         HUNCH_MASTERMIND_START (hunch_game_page_get_start (page)));

  return HUNCH_GAME (
      hunch_mastermind_game_new_random (&settings, hunch_random_from_entropy ().state));
}

static void
hunch_mastermind_page_show_game (HunchGamePage *page, HunchGame *game)
{
  HunchMastermindPage *self = HUNCH_MASTERMIND_PAGE (page);

  self->game = HUNCH_MASTERMIND_GAME (game);
  g_object_set_data_full (G_OBJECT (self), "codebreaker",
                          game ? hunch_codebreaker_new (self->game) : NULL,
                          game ? g_object_unref : NULL);
  g_clear_pointer (&self->coaching, g_free);
  g_signal_group_set_target (self->game_signals, game);
  g_action_group_change_action_state (G_ACTION_GROUP (hunch_game_page_get_actions (page)),
                                      "crossing", g_variant_new_boolean (FALSE));
  hunch_mastermind_page_update (self);
}

static GtkWidget *
hunch_mastermind_page_get_focus_target (HunchGamePage *page)
{
  return GTK_WIDGET (HUNCH_MASTERMIND_PAGE (page)->board);
}

static char *
hunch_mastermind_page_describe_ending (HunchGamePage *page, char **details)
{
  return hunch_describe_mastermind_ending (HUNCH_MASTERMIND_GAME (hunch_game_page_get_game (page)),
                                           details);
}

static void
hunch_mastermind_page_dispose (GObject *object)
{
  HunchMastermindPage *self = HUNCH_MASTERMIND_PAGE (object);

  self->game = NULL;
  g_clear_object (&self->game_signals);
  g_clear_pointer (&self->coaching, g_free);
  g_clear_pointer (&self->review, hunch_code_review_free);

  G_OBJECT_CLASS (hunch_mastermind_page_parent_class)->dispose (object);
}

static void
hunch_mastermind_page_class_init (HunchMastermindPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  HunchGamePageClass *page_class = HUNCH_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_mastermind_page_dispose;
  page_class->game_type = HUNCH_TYPE_MASTERMIND_GAME;
  page_class->start_type = HUNCH_TYPE_MASTERMIND_START;
  page_class->create_game = hunch_mastermind_page_create_game;
  page_class->show_game = hunch_mastermind_page_show_game;
  page_class->get_focus_target = hunch_mastermind_page_get_focus_target;
  page_class->key_pressed = hunch_mastermind_page_key_pressed;
  page_class->describe_ending = hunch_mastermind_page_describe_ending;
  hunch_mastermind_page_install_coach (page_class);

  g_type_ensure (HUNCH_TYPE_CODES_CHART);
  g_type_ensure (HUNCH_TYPE_MAGNIFIER);
  g_type_ensure (HUNCH_TYPE_PEG_BOARD);
  g_type_ensure (HUNCH_TYPE_PEG_TABLE);
  g_type_ensure (HUNCH_TYPE_PIN_VIEW);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/mastermind/hunch-mastermind-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindPage, board);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindPage, guessing_tools);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindPage, hiding_tools);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindPage, task_label);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindPage, black_pin);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindPage, white_pin);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindPage, chart_box);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindPage, chart);
}

static void
hunch_mastermind_page_init (HunchMastermindPage *self)
{
  self->marked_row = HUNCH_NO_MARKED_ROW;
  hunch_mastermind_page_add_actions (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_peg_drag_add_target (GTK_WIDGET (self), HUNCH_NO_ROW, 0);
  hunch_pin_view_show (self->black_pin, HUNCH_PIN_LOOK_LONE, 1, (HunchPins){ .black = 1 });
  hunch_pin_view_show (self->white_pin, HUNCH_PIN_LOOK_LONE, 1, (HunchPins){ .white = 1 });

  self->game_signals = g_signal_group_new (HUNCH_TYPE_MASTERMIND_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (on_game_changed),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::n-turns", G_CALLBACK (on_turn_taken),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::phase",
                                  G_CALLBACK (on_phase_changed), self);
}
