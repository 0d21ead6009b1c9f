#include "config.h"

#include "ui/minehunter/hunch-minehunter-start.h"

#include "ui/minehunter/hunch-size-button.h"
#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"
#include "ui/minehunter/pixel/hunch-vignette.h"
#include "ui/minehunter/pixel/hunch-wander-scene.h"
#include "ui/widgets/hunch-settings.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

/* The height that the choices need with all their pictures: in rows, or wrapped in a narrow view.
 */
#define HEIGHT_IN_ROWS 420
#define HEIGHT_WRAPPED 620
#define NARROW_WIDTH 600
/* What is saved by leaving out the scene and the pictures of the sizes. */
#define HEIGHT_OF_PICTURES 140

struct _HunchMinehunterStart
{
  AdwBin parent_instance;

  GtkScrolledWindow *choices;
  GtkWidget *title;
  GtkWidget *scene;
  GtkDrawingArea *hunt_picture;
  GtkDrawingArea *sweep_picture;
  /* Its buttons are in the order of HunchFieldPreset. */
  GtkWidget *sizes;
  HunchSizeButton *custom_button;
  GtkSpinButton *width_spin;
  GtkSpinButton *height_spin;
  GtkSpinButton *mines_spin;
  GtkWidget *begin_button;

  GSettings *settings;
  guint scroll_source;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterStart, hunch_minehunter_start, ADW_TYPE_BIN)

static HunchFieldSize
read_custom_size (HunchMinehunterStart *self)
{
  return (HunchFieldSize){ gtk_spin_button_get_value_as_int (self->width_spin),
                           gtk_spin_button_get_value_as_int (self->height_spin),
                           gtk_spin_button_get_value_as_int (self->mines_spin) };
}

static void
update_custom_size (HunchMinehunterStart *self)
{
  HunchFieldSize size = read_custom_size (self);

  /* One cell is left for the first move. */
  gtk_spin_button_set_range (self->mines_spin, 1, hunch_field_size_count_cells (&size) - 1);
  size = read_custom_size (self);
  hunch_size_button_set_size (self->custom_button, &size);
}

static void
scroll_to_end (gpointer data)
{
  HunchMinehunterStart *self = data;
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->choices);

  self->scroll_source = 0;
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

/* The custom size's controls have come, perhaps below the fold. This is in the middle of a layout,
 * when nothing can be scrolled. */
static void
on_height_changed (HunchMinehunterStart *self)
{
  if (self->scroll_source == 0 && gtk_widget_is_focus (GTK_WIDGET (self->custom_button)))
    self->scroll_source = g_idle_add_once (scroll_to_end, self);
}

/* The choices come before the pictures, and before the title, which the header bar has too. */
static void
fit_pictures (gpointer data)
{
  HunchMinehunterStart *self = data;
  GtkWidget *view = GTK_WIDGET (self->choices);
  int spare_height = gtk_widget_get_height (view) -
                     (gtk_widget_get_width (view) < NARROW_WIDTH ? HEIGHT_WRAPPED : HEIGHT_IN_ROWS);
  gboolean has_room = spare_height >= 0;

  self->fit_source = 0;
  gtk_widget_set_visible (self->title, spare_height >= -HEIGHT_OF_PICTURES);
  gtk_widget_set_visible (self->scene, has_room);
  HUNCH_FOREACH_CHILD (button, self->sizes)
    hunch_size_button_set_shows_picture (HUNCH_SIZE_BUTTON (button), has_room);
}

/* Nothing can be hidden in the middle of a layout, either. */
static void
on_resized (HunchMinehunterStart *self)
{
  if (self->fit_source == 0)
    self->fit_source = g_idle_add_once (fit_pictures, self);
}

static void
draw_style (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer style)
{
  hunch_draw_style_vignette (cr, GTK_WIDGET (area), GPOINTER_TO_INT (style));
}

static gboolean
hunch_minehunter_start_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HUNCH_MINEHUNTER_START (widget)->begin_button);
}

/* Tab enters at the first choice, though the screen opens with the focus on Begin. */
static gboolean
hunch_minehunter_start_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
hunch_minehunter_start_dispose (GObject *object)
{
  g_clear_handle_id (&HUNCH_MINEHUNTER_START (object)->scroll_source, g_source_remove);
  g_clear_handle_id (&HUNCH_MINEHUNTER_START (object)->fit_source, g_source_remove);
  g_clear_object (&HUNCH_MINEHUNTER_START (object)->settings);

  G_OBJECT_CLASS (hunch_minehunter_start_parent_class)->dispose (object);
}

static void
hunch_minehunter_start_class_init (HunchMinehunterStartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_minehunter_start_dispose;
  widget_class->focus = hunch_minehunter_start_focus;
  widget_class->grab_focus = hunch_minehunter_start_grab_focus;

  g_type_ensure (HUNCH_TYPE_PIXEL_LABEL);
  g_type_ensure (HUNCH_TYPE_SIZE_BUTTON);
  g_type_ensure (HUNCH_TYPE_SPRITE_IMAGE);
  g_type_ensure (HUNCH_TYPE_WANDER_SCENE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-start.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, choices);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, title);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, scene);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, hunt_picture);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, sweep_picture);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, sizes);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, custom_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, width_spin);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, height_spin);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, mines_spin);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterStart, begin_button);
}

static void
show_pictures (HunchMinehunterStart *self)
{
  GtkDrawingArea *styles[] = {
    [HUNCH_STYLE_HUNT] = self->hunt_picture,
    [HUNCH_STYLE_SWEEP] = self->sweep_picture,
  };
  GtkWidget *button = gtk_widget_get_first_child (self->sizes);

  for (gsize style = 0; style < G_N_ELEMENTS (styles); style++)
    {
      gtk_drawing_area_set_draw_func (styles[style], draw_style, GINT_TO_POINTER (style), NULL);
      hunch_art_theme_watch (GTK_WIDGET (styles[style]));
    }

  for (HunchFieldPreset preset = 0; preset < HUNCH_FIELD_PRESET_CUSTOM; preset++)
    {
      HunchFieldSize size = hunch_field_preset_get_size (preset);

      hunch_size_button_set_size (HUNCH_SIZE_BUTTON (button), &size);
      button = gtk_widget_get_next_sibling (button);
    }
}

static void
remember (HunchMinehunterStart *self, const char *key, GtkSpinButton *spin, int least, int most)
{
  gtk_spin_button_set_range (spin, least, most);
  g_settings_bind (self->settings, key, spin, "value", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (update_custom_size), self,
                           G_CONNECT_SWAPPED);
}

static void
hunch_minehunter_start_init (HunchMinehunterStart *self)
{
  static const char *const action_keys[] = { "style", "size", "no-guessing" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  show_pictures (self);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->choices), "notify::upper",
                           G_CALLBACK (on_height_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->choices), "notify::page-size",
                           G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->choices), "notify::page-size",
                           G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);

  self->settings = hunch_settings_new (APPLICATION_ID ".minehunter");
  for (gsize i = 0; i < G_N_ELEMENTS (action_keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, action_keys[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "start", G_ACTION_GROUP (actions));

  remember (self, "custom-width", self->width_spin, HUNCH_MIN_SIDE, HUNCH_MAX_SIDE);
  remember (self, "custom-height", self->height_spin, HUNCH_MIN_SIDE, HUNCH_MAX_SIDE);
  remember (self, "custom-mines", self->mines_spin, 1, HUNCH_MAX_SIDE * HUNCH_MAX_SIDE);
  update_custom_size (self);
}

HunchMinehunterSettings
hunch_minehunter_start_get_settings (HunchMinehunterStart *self)
{
  HunchFieldPreset preset = g_settings_get_enum (self->settings, "size");
  HunchStyle style = g_settings_get_enum (self->settings, "style");

  gtk_spin_button_update (self->width_spin);
  gtk_spin_button_update (self->height_spin);
  gtk_spin_button_update (self->mines_spin);
  return (HunchMinehunterSettings){
    .size = preset == HUNCH_FIELD_PRESET_CUSTOM ? read_custom_size (self)
                                                : hunch_field_preset_get_size (preset),
    .style = style,
    .no_guess = g_settings_get_boolean (self->settings, "no-guessing"),
    .question_marks = hunch_style_get_rules (style)->offers_question_marks &&
                      g_settings_get_boolean (self->settings, "question-marks"),
  };
}
