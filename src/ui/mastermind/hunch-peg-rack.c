#include "config.h"

#include "ui/mastermind/hunch-peg-rack.h"

#include "ui/feedback/hunch-speech.h"
#include "ui/mastermind/hunch-hole-strip.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-mastermind-keys.h"
#include "ui/mastermind/hunch-peg-button.h"
#include "ui/mastermind/hunch-peg-drag.h"
#include "ui/mastermind/hunch-peg-hands.h"
#include "ui/mastermind/hunch-peg-palette.h"
#include "ui/mastermind/hunch-wood.h"
#include "ui/widgets/hunch-widget-utils.h"

/* In pixels. */
#define ROOM 276
#define LARGEST_HOLE 60
#define LARGEST_COLOR 44
#define MOST_COLORS_IN_LINE 7

struct _HunchPegRack
{
  GtkBox parent_instance;

  /* Never played: its draft is what lies in the holes. */
  HunchMastermindGame *game;
  GSimpleActionGroup *actions;
  HunchPegHands *hands;

  HunchHoleStrip *holes;
  HunchPegPalette *palette;
};

static guint changed_signal;
static guint activate_signal;

G_DEFINE_FINAL_TYPE (HunchPegRack, hunch_peg_rack, GTK_TYPE_BOX)

static void
update (HunchPegRack *self)
{
  guint dot = hunch_mastermind_game_get_draft (self->game)->dot;

  hunch_hole_strip_show_draft (self->holes, self->game);
  for (guint hole = 0; hole < hunch_mastermind_game_get_settings (self->game)->rules.n_pegs; hole++)
    hunch_widget_set_css_class (hunch_hole_strip_get_hole (self->holes, hole), "at-dot",
                                hole == dot);
  hunch_peg_palette_update (self->palette, self->game, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_played (HunchPegRack *self, const HunchPegMove *move)
{
  g_autofree char *text = hunch_describe_peg_move (self->game, move);

  if (text != NULL)
    hunch_speak (GTK_WIDGET (self), text);
}

void
hunch_peg_rack_reset (HunchPegRack *self, const HunchCodeRules *rules, gboolean holds_code)
{
  HunchMastermindSettings settings = { *rules, HUNCH_MIN_TRIES, holds_code };
  guint n_lines = rules->n_colors > MOST_COLORS_IN_LINE ? 2 : 1;
  int line_length = (int) ((rules->n_colors + n_lines - 1) / n_lines);
  int hole_size = MIN (LARGEST_HOLE, ROOM / (int) rules->n_pegs);
  int color_size = MIN (LARGEST_COLOR, ROOM / line_length);
  GtkWidget *palette = GTK_WIDGET (self->palette);

  g_clear_object (&self->game);
  self->game = hunch_mastermind_game_new_random (&settings, 0);
  g_signal_connect_object (self->game, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  hunch_peg_hands_set_game (self->hands, self->game);

  hunch_hole_strip_set_holes (self->holes, holds_code ? HUNCH_ANSWER_ROW : 0, rules->n_pegs);
  gtk_widget_set_size_request (GTK_WIDGET (self->holes), hole_size * (int) rules->n_pegs,
                               hole_size);
  hunch_peg_palette_set_colors (self->palette, rules->n_colors, GTK_ORIENTATION_HORIZONTAL,
                                n_lines);
  HUNCH_FOREACH_CHILD (button, palette)
    gtk_widget_set_size_request (GTK_WIDGET (hunch_peg_button_get_peg (HUNCH_PEG_BUTTON (button))),
                                 color_size, color_size);
  update (self);
}

const HunchCode *
hunch_peg_rack_get_code (HunchPegRack *self)
{
  return &hunch_mastermind_game_get_draft (self->game)->row;
}

gboolean
hunch_peg_rack_press_key (HunchPegRack *self, const HunchKey *key)
{
  if (key->keyval != GDK_KEY_Return)
    return hunch_mastermind_press_row_key (G_ACTION_MAP (self->actions), self->game, key);

  g_signal_emit (self, activate_signal, 0);
  return TRUE;
}

static gboolean
on_key_pressed (HunchPegRack *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  HunchKey key = hunch_key_from_event (gtk_event_controller_get_current_event (keys));

  return hunch_peg_rack_press_key (self, &key);
}

static void
on_pressed (HunchPegRack *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
hunch_peg_rack_dispose (GObject *object)
{
  HunchPegRack *self = HUNCH_PEG_RACK (object);

  g_clear_object (&self->hands);
  g_clear_object (&self->actions);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (hunch_peg_rack_parent_class)->dispose (object);
}

static void
hunch_peg_rack_class_init (HunchPegRackClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_peg_rack_dispose;
  changed_signal = g_signal_new ("changed", HUNCH_TYPE_PEG_RACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  activate_signal = g_signal_new ("activate", HUNCH_TYPE_PEG_RACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  g_type_ensure (HUNCH_TYPE_HOLE_STRIP);
  g_type_ensure (HUNCH_TYPE_PEG_PALETTE);
  g_type_ensure (HUNCH_TYPE_WOOD);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-peg-rack.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPegRack, holes);
  gtk_widget_class_bind_template_child (widget_class, HunchPegRack, palette);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
hunch_peg_rack_init (HunchPegRack *self)
{
  self->actions = g_simple_action_group_new ();
  self->hands = hunch_peg_hands_new (G_ACTION_MAP (self->actions));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "game", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_peg_drag_add_target (GTK_WIDGET (self), HUNCH_NO_ROW, 0);
}
