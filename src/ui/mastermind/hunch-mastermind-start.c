#include "config.h"

#include "ui/mastermind/hunch-mastermind-start.h"

#include "ui/mastermind/hunch-mastermind-card-art.h"
#include "ui/mastermind/hunch-peg.h"
#include "ui/mastermind/hunch-pin-example.h"
#include "ui/widgets/hunch-pair-box.h"
#include "ui/widgets/hunch-settings.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

#define PEG_SIZE 32

struct _HunchMastermindStart
{
  AdwBin parent_instance;

  GSettings *settings;

  GtkBox *preview;
  GtkWidget *pin_rules;
  GtkWidget *begin_button;
  AdwExpanderRow *options;
  GtkToggleButton *custom_button;
  GtkAdjustment *pegs;
  GtkAdjustment *colors;
  GtkAdjustment *tries;
  GtkSwitch *repeats_switch;
  GtkSwitch *hides_switch;
};

G_DEFINE_FINAL_TYPE (HunchMastermindStart, hunch_mastermind_start, ADW_TYPE_BIN)

static guint
count_fewest_colors (GSettings *settings)
{
  return g_settings_get_boolean (settings, "custom-repeats")
             ? HUNCH_MIN_COLORS
             : g_settings_get_uint (settings, "custom-pegs");
}

HunchMastermindSettings
hunch_mastermind_start_get_settings (HunchMastermindStart *self)
{
  HunchLevel level = g_settings_get_enum (self->settings, "level");
  HunchPinRule pin_rule = g_settings_get_enum (self->settings, "pin-rule");
  HunchMastermindSettings chosen = {
    .rules.pin_rule = pin_rule,
    .rules.n_pegs = g_settings_get_uint (self->settings, "custom-pegs"),
    .rules.n_colors = MAX (g_settings_get_uint (self->settings, "custom-colors"),
                           count_fewest_colors (self->settings)),
    .rules.repeats = g_settings_get_boolean (self->settings, "custom-repeats"),
    .n_tries = g_settings_get_uint (self->settings, "custom-tries"),
  };

  if (level != HUNCH_LEVEL_CUSTOM)
    chosen = hunch_mastermind_settings_for_level (level, pin_rule);

  chosen.player_hides = g_settings_get_boolean (self->settings, "player-hides");
  return chosen;
}

static void
update (HunchMastermindStart *self)
{
  HunchMastermindSettings chosen = hunch_mastermind_start_get_settings (self);
  HunchColor color = 0;

  HUNCH_FOREACH_CHILD (peg, self->preview)
    gtk_widget_set_visible (peg, color++ < chosen.rules.n_colors);

  /* Without repeats there must be a colour for each peg. */
  gtk_adjustment_set_lower (self->colors, count_fewest_colors (self->settings));
  gtk_adjustment_set_value (self->colors, gtk_adjustment_get_value (self->colors));
}

static void
on_custom_toggled (HunchMastermindStart *self)
{
  if (gtk_toggle_button_get_active (self->custom_button))
    adw_expander_row_set_expanded (self->options, TRUE);
}

static gboolean
hunch_mastermind_start_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HUNCH_MASTERMIND_START (widget)->begin_button);
}

static void
hunch_mastermind_start_dispose (GObject *object)
{
  g_clear_object (&HUNCH_MASTERMIND_START (object)->settings);

  G_OBJECT_CLASS (hunch_mastermind_start_parent_class)->dispose (object);
}

static void
hunch_mastermind_start_class_init (HunchMastermindStartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_mastermind_start_dispose;
  widget_class->grab_focus = hunch_mastermind_start_grab_focus;

  g_type_ensure (HUNCH_TYPE_MASTERMIND_CARD_ART);
  g_type_ensure (HUNCH_TYPE_PAIR_BOX);
  g_type_ensure (HUNCH_TYPE_PIN_EXAMPLE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/mastermind/hunch-mastermind-start.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, preview);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, pin_rules);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, begin_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, options);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, custom_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, pegs);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, colors);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, tries);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, repeats_switch);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, hides_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_custom_toggled);
}

static void
bind_settings (HunchMastermindStart *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) level = g_settings_create_action (self->settings, "level");
  g_autoptr (GAction) pin_rule = g_settings_create_action (self->settings, "pin-rule");

  g_action_map_add_action (G_ACTION_MAP (actions), level);
  g_action_map_add_action (G_ACTION_MAP (actions), pin_rule);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "start", G_ACTION_GROUP (actions));

  g_settings_bind (self->settings, "custom-pegs", self->pegs, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "custom-colors", self->colors, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "custom-tries", self->tries, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "custom-repeats", self->repeats_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->settings, "player-hides", self->hides_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
hunch_mastermind_start_init (HunchMastermindStart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (HunchColor color = 0; color < HUNCH_MAX_COLORS; color++)
    gtk_box_append (self->preview, hunch_peg_new (color, PEG_SIZE));
  HUNCH_FOREACH_CHILD (button, self->pin_rules)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    hunch_pin_example_get_description (HUNCH_PIN_EXAMPLE (
                                        gtk_button_get_child (GTK_BUTTON (button)))),
                                    -1);

  self->settings = hunch_settings_new (APPLICATION_ID);
  bind_settings (self);
  update (self);

  /* An option that changes the whole game must not be on unseen. */
  if (gtk_switch_get_active (self->hides_switch))
    adw_expander_row_set_expanded (self->options, TRUE);
}
