#include "config.h"

#include "ui/mastermind/hunch-mastermind-start.h"

#include "records/formats/hunch-setup.h"
#include "ui/mastermind/hunch-pin-example.h"
#include "ui/mastermind/hunch-tile-face.h"
#include "ui/widgets/hunch-pair-box.h"
#include "ui/widgets/hunch-settings.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

#include <glib/gi18n.h>

struct _HunchMastermindStart
{
  AdwBin parent_instance;

  GSettings *settings;
  GSimpleAction *way;
  /* Not kept, so that the next visit begins a game for one again. */
  gboolean for_two;
  gboolean updating;

  HunchTileFace *easy_face;
  HunchTileFace *regular_face;
  HunchTileFace *difficult_face;
  HunchTileFace *custom_face;
  GtkWidget *pin_rules;
  GtkWidget *begin_button;
  AdwExpanderRow *options;
  GtkToggleButton *custom_button;
  GtkAdjustment *pegs;
  GtkAdjustment *colors;
  GtkAdjustment *tries;
  GtkSwitch *repeats_switch;
};

G_DEFINE_FINAL_TYPE (HunchMastermindStart, hunch_mastermind_start, ADW_TYPE_BIN)

static guint
count_fewest_colors (GSettings *settings)
{
  return g_settings_get_boolean (settings, "custom-repeats")
             ? HUNCH_MIN_COLORS
             : g_settings_get_uint (settings, "custom-pegs");
}

static HunchMastermindSettings
get_level_settings (HunchMastermindStart *self, HunchLevel level)
{
  HunchPinRule pin_rule = g_settings_get_enum (self->settings, "pin-rule");

  if (level != HUNCH_LEVEL_CUSTOM)
    return hunch_mastermind_settings_for_level (level, pin_rule);

  return (HunchMastermindSettings){
    .rules.pin_rule = pin_rule,
    .rules.n_pegs = g_settings_get_uint (self->settings, "custom-pegs"),
    .rules.n_colors = MAX (g_settings_get_uint (self->settings, "custom-colors"),
                           count_fewest_colors (self->settings)),
    .rules.repeats = g_settings_get_boolean (self->settings, "custom-repeats"),
    .n_tries = g_settings_get_uint (self->settings, "custom-tries"),
  };
}

HunchMastermindSettings
hunch_mastermind_start_get_settings (HunchMastermindStart *self)
{
  HunchMastermindSettings chosen =
      get_level_settings (self, g_settings_get_enum (self->settings, "level"));

  chosen.player_hides = !self->for_two && g_settings_get_boolean (self->settings, "player-hides");
  return chosen;
}

static void
update_level (HunchMastermindStart *self, HunchTileFace *face, HunchLevel level)
{
  HunchCodeRules rules = get_level_settings (self, level).rules;
  guint n_codes = hunch_code_rules_count_secrets (&rules);
  /* Translators: how many different codes can be hidden on a level. */
  g_autofree char *detail = g_strdup_printf (ngettext ("%u code", "%u codes", n_codes), n_codes);

  g_object_set (face, "n-colors", rules.n_colors, "detail", detail, NULL);
}

static void
update_way (HunchMastermindStart *self, const HunchMastermindSettings *chosen)
{
  GtkActionable *begin = GTK_ACTIONABLE (self->begin_button);
  HunchSetup setup = { HUNCH_GAME_KIND_MASTERMIND, .mastermind = *chosen };
  const char *way_for_one = chosen->player_hides ? "hiding" : "cracking";

  g_simple_action_set_state (self->way,
                             g_variant_new_string (self->for_two ? "match" : way_for_one));
  gtk_actionable_set_action_name (begin, NULL);
  gtk_actionable_set_action_target_value (
      begin, self->for_two ? g_variant_new_uint32 (hunch_setup_get_key (&setup)) : NULL);
  gtk_actionable_set_action_name (begin, self->for_two ? "win.two-players" : "game.begin");
}

/* On a standard level the options are greyed, and show that level's values. */
static void
update (HunchMastermindStart *self)
{
  HunchMastermindSettings chosen = hunch_mastermind_start_get_settings (self);

  update_level (self, self->custom_face, HUNCH_LEVEL_CUSTOM);
  update_way (self, &chosen);

  self->updating = TRUE;
  /* Without repeats there must be a colour for each peg. */
  gtk_adjustment_set_lower (self->colors,
                            chosen.rules.repeats ? HUNCH_MIN_COLORS : chosen.rules.n_pegs);
  gtk_adjustment_set_value (self->pegs, chosen.rules.n_pegs);
  gtk_adjustment_set_value (self->colors, chosen.rules.n_colors);
  gtk_adjustment_set_value (self->tries, chosen.n_tries);
  gtk_switch_set_active (self->repeats_switch, chosen.rules.repeats);
  self->updating = FALSE;
}

static void
on_option_changed (HunchMastermindStart *self)
{
  guint n_pegs, n_colors, n_tries;

  if (self->updating || self->settings == NULL)
    return;

  /* Each write updates the controls, so all are read first. */
  n_pegs = (guint) gtk_adjustment_get_value (self->pegs);
  n_colors = (guint) gtk_adjustment_get_value (self->colors);
  n_tries = (guint) gtk_adjustment_get_value (self->tries);
  g_settings_set_boolean (self->settings, "custom-repeats",
                          gtk_switch_get_active (self->repeats_switch));
  g_settings_set_uint (self->settings, "custom-pegs", n_pegs);
  g_settings_set_uint (self->settings, "custom-colors", n_colors);
  g_settings_set_uint (self->settings, "custom-tries", n_tries);
}

static void
choose_way (HunchMastermindStart *self, GVariant *way)
{
  self->for_two = g_str_equal (g_variant_get_string (way, NULL), "match");
  g_settings_set_boolean (self->settings, "player-hides",
                          g_str_equal (g_variant_get_string (way, NULL), "hiding"));
  update (self);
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

/* Tab enters at the first choice, though the screen opens with the focus on Begin. */
static gboolean
hunch_mastermind_start_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
hunch_mastermind_start_dispose (GObject *object)
{
  g_clear_object (&HUNCH_MASTERMIND_START (object)->settings);
  g_clear_object (&HUNCH_MASTERMIND_START (object)->way);

  G_OBJECT_CLASS (hunch_mastermind_start_parent_class)->dispose (object);
}

static void
hunch_mastermind_start_class_init (HunchMastermindStartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_mastermind_start_dispose;
  widget_class->focus = hunch_mastermind_start_focus;
  widget_class->grab_focus = hunch_mastermind_start_grab_focus;

  g_type_ensure (HUNCH_TYPE_PAIR_BOX);
  g_type_ensure (HUNCH_TYPE_PIN_EXAMPLE);
  g_type_ensure (HUNCH_TYPE_TILE_FACE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/mastermind/hunch-mastermind-start.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, easy_face);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, regular_face);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, difficult_face);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, custom_face);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, pin_rules);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, begin_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, options);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, custom_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, pegs);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, colors);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, tries);
  gtk_widget_class_bind_template_child (widget_class, HunchMastermindStart, repeats_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_custom_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_option_changed);
}

static void
bind_settings (HunchMastermindStart *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) level = g_settings_create_action (self->settings, "level");
  g_autoptr (GAction) pin_rule = g_settings_create_action (self->settings, "pin-rule");

  self->way = g_simple_action_new_stateful ("way", G_VARIANT_TYPE_STRING,
                                            g_variant_new_string ("cracking"));
  g_signal_connect_object (self->way, "change-state", G_CALLBACK (choose_way), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->way));
  g_action_map_add_action (G_ACTION_MAP (actions), level);
  g_action_map_add_action (G_ACTION_MAP (actions), pin_rule);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "start", G_ACTION_GROUP (actions));

  g_signal_connect_object (self->settings, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
hunch_mastermind_start_init (HunchMastermindStart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  HUNCH_FOREACH_CHILD (button, self->pin_rules)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    hunch_pin_example_get_description (HUNCH_PIN_EXAMPLE (
                                        gtk_button_get_child (GTK_BUTTON (button)))),
                                    -1);

  self->settings = hunch_settings_new (APPLICATION_ID);
  bind_settings (self);
  update_level (self, self->easy_face, HUNCH_LEVEL_EASY);
  update_level (self, self->regular_face, HUNCH_LEVEL_REGULAR);
  update_level (self, self->difficult_face, HUNCH_LEVEL_DIFFICULT);
  update (self);
}
