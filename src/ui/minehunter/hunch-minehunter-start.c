#include "config.h"

#include "ui/minehunter/hunch-minehunter-start.h"

#include <glib/gi18n.h>

#include "records/statistics/hunch-game-label.h"
#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/minehunter/pixel/hunch-wander-scene.h"
#include "ui/widgets/hunch-settings.h"
#include "ui/widgets/hunch-wrap-box.h"

struct _HunchMinehunterStart
{
  AdwBin parent_instance;

  GtkWidget *begin_button;
  AdwExpanderRow *options_row;
  AdwComboRow *style_row;
  AdwComboRow *size_row;
  GtkWidget *width_row;
  GtkSpinButton *width_spin;
  GtkSpinButton *height_spin;
  GtkSpinButton *mines_spin;
  GtkSwitch *no_guess_switch;
  GtkWidget *question_marks_row;
  GtkSwitch *question_marks_switch;

  GSettings *settings;
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterStart, hunch_minehunter_start, ADW_TYPE_BIN)

static HunchMinehunterSettings
read_options (HunchMinehunterStart *self)
{
  HunchFieldPreset preset = adw_combo_row_get_selected (self->size_row);
  HunchStyle style = adw_combo_row_get_selected (self->style_row);
  HunchFieldSize custom = { gtk_spin_button_get_value_as_int (self->width_spin),
                            gtk_spin_button_get_value_as_int (self->height_spin),
                            gtk_spin_button_get_value_as_int (self->mines_spin) };

  return (HunchMinehunterSettings){
    .size = preset == HUNCH_FIELD_PRESET_CUSTOM ? custom : hunch_field_preset_get_size (preset),
    .style = style,
    .no_guess = gtk_switch_get_active (self->no_guess_switch),
    .question_marks = hunch_style_get_rules (style)->offers_question_marks &&
                      gtk_switch_get_active (self->question_marks_switch),
  };
}

static void
update (HunchMinehunterStart *self)
{
  int n_cells = gtk_spin_button_get_value_as_int (self->width_spin) *
                gtk_spin_button_get_value_as_int (self->height_spin);
  HunchSetup setup = { .kind = HUNCH_GAME_KIND_MINEHUNTER };
  const HunchStyleRules *rules;
  g_autofree char *summary = NULL;

  /* One cell is left for the first move. */
  gtk_spin_button_set_range (self->mines_spin, 1, n_cells - 1);

  setup.minehunter = read_options (self);
  rules = hunch_style_get_rules (setup.minehunter.style);
  summary = hunch_setup_describe (&setup);
  adw_expander_row_set_subtitle (self->options_row, summary);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->style_row),
                               rules->numbers_stay ? _ ("Classic Minesweeper: numbers stay in view")
                                                   : _ ("A number shows only where you stand"));
  gtk_widget_set_visible (self->question_marks_row, rules->offers_question_marks);
  /* The other two follow it. */
  gtk_widget_set_visible (self->width_row,
                          adw_combo_row_get_selected (self->size_row) == HUNCH_FIELD_PRESET_CUSTOM);
}

static void
on_choice_changed (HunchMinehunterStart *self)
{
  g_settings_set_enum (self->settings, "style", (int) adw_combo_row_get_selected (self->style_row));
  g_settings_set_enum (self->settings, "size", (int) adw_combo_row_get_selected (self->size_row));
  update (self);
}

static void
list_sizes (HunchMinehunterStart *self)
{
  g_autoptr (GtkStringList) sizes = gtk_string_list_new (NULL);

  for (HunchFieldPreset preset = 0; preset < HUNCH_FIELD_PRESET_CUSTOM; preset++)
    {
      HunchFieldSize size = hunch_field_preset_get_size (preset);

      gtk_string_list_take (
          sizes, g_strdup_printf (
                     /* Translators: the width and height of a minefield, and its mines. */
                     ngettext ("%u×%u, %u mine", "%u×%u, %u mines", size.n_mines), size.width,
                     size.height, size.n_mines));
    }

  /* Translators: the size of minefield that the player sets. */
  gtk_string_list_append (sizes, _ ("Custom"));
  adw_combo_row_set_model (self->size_row, G_LIST_MODEL (sizes));
}

static void
remember (HunchMinehunterStart *self, const char *key, gpointer widget, const char *property)
{
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  g_settings_bind (self->settings, key, widget, property, G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (widget, signal, G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static GtkAdjustment *
get_adjustment (HunchMinehunterStart *self)
{
  return gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self))));
}

/* Shows as much of the options as there is room for, from their top. */
static void
scroll_to_options (gpointer data)
{
  HunchMinehunterStart *self = data;
  GtkAdjustment *adjustment = get_adjustment (self);
  graphene_rect_t bounds;

  self->scroll_source = 0;
  if (gtk_widget_compute_bounds (GTK_WIDGET (self->options_row), GTK_WIDGET (self), &bounds))
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + bounds.origin.y);
}

/* This comes in the middle of a layout, when nothing can be scrolled. */
static void
on_height_changed (HunchMinehunterStart *self)
{
  if (self->scroll_source == 0 && adw_expander_row_get_expanded (self->options_row))
    self->scroll_source = g_idle_add_once (scroll_to_options, self);
}

static gboolean
hunch_minehunter_start_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HUNCH_MINEHUNTER_START (widget)->begin_button);
}

static void
hunch_minehunter_start_dispose (GObject *object)
{
  g_clear_handle_id (&HUNCH_MINEHUNTER_START (object)->scroll_source, g_source_remove);
  g_clear_object (&HUNCH_MINEHUNTER_START (object)->settings);

  G_OBJECT_CLASS (hunch_minehunter_start_parent_class)->dispose (object);
}

static void
hunch_minehunter_start_class_init (HunchMinehunterStartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_minehunter_start_dispose;
  widget_class->grab_focus = hunch_minehunter_start_grab_focus;

  g_type_ensure (HUNCH_TYPE_PIXEL_LABEL);
  g_type_ensure (HUNCH_TYPE_WANDER_SCENE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-start.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, begin_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, options_row);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, style_row);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, size_row);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, width_row);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, width_spin);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, height_spin);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, mines_spin);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, no_guess_switch);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, question_marks_row);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, question_marks_switch);
}

static void
hunch_minehunter_start_init (HunchMinehunterStart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (get_adjustment (self), "notify::upper", G_CALLBACK (on_height_changed),
                           self, G_CONNECT_SWAPPED);
  list_sizes (self);
  gtk_spin_button_set_range (self->width_spin, HUNCH_MIN_SIDE, HUNCH_MAX_SIDE);
  gtk_spin_button_set_range (self->height_spin, HUNCH_MIN_SIDE, HUNCH_MAX_SIDE);
  gtk_spin_button_set_range (self->mines_spin, 1, HUNCH_MAX_SIDE * HUNCH_MAX_SIDE);

  self->settings = hunch_settings_new (APPLICATION_ID ".minehunter");
  adw_combo_row_set_selected (self->style_row, g_settings_get_enum (self->settings, "style"));
  adw_combo_row_set_selected (self->size_row, g_settings_get_enum (self->settings, "size"));
  g_signal_connect_swapped (self->style_row, "notify::selected", G_CALLBACK (on_choice_changed),
                            self);
  g_signal_connect_swapped (self->size_row, "notify::selected", G_CALLBACK (on_choice_changed),
                            self);
  remember (self, "custom-width", self->width_spin, "value");
  remember (self, "custom-height", self->height_spin, "value");
  remember (self, "custom-mines", self->mines_spin, "value");
  remember (self, "no-guessing", self->no_guess_switch, "active");
  remember (self, "question-marks", self->question_marks_switch, "active");
  update (self);
}

HunchMinehunterSettings
hunch_minehunter_start_get_settings (HunchMinehunterStart *self)
{
  gtk_spin_button_update (self->width_spin);
  gtk_spin_button_update (self->height_spin);
  gtk_spin_button_update (self->mines_spin);
  return read_options (self);
}

void
hunch_minehunter_start_unfold_options (HunchMinehunterStart *self)
{
  adw_expander_row_set_expanded (self->options_row, TRUE);
}
