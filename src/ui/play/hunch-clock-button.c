#include "config.h"

#include "ui/play/hunch-clock-button.h"

#include "records/statistics/hunch-game-label.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

#define SECOND_MS 1000

struct _HunchClockButton
{
  GtkButton parent_instance;

  GSignalGroup *game_signals;
  guint tick_source;

  GtkImage *icon;
  GtkLabel *time_label;
};

enum
{
  PROP_GAME = 1,
};

G_DEFINE_FINAL_TYPE (HunchClockButton, hunch_clock_button, GTK_TYPE_BUTTON)

static void tick (gpointer data);

static void
update (HunchClockButton *self)
{
  g_autoptr (HunchGame) game = g_signal_group_dup_target (self->game_signals);
  g_autofree char *time = NULL;
  g_autofree char *name = NULL;
  gboolean paused;
  guint64 elapsed_ms;

  g_clear_handle_id (&self->tick_source, g_source_remove);

  if (game == NULL)
    return;

  paused = hunch_game_get_paused (game);
  elapsed_ms = hunch_game_get_elapsed_ms (game);
  time = hunch_format_duration (elapsed_ms);
  /* Translators: the name of the clock button; %s is the time played, such as 1:05. */
  name = g_strdup_printf (paused ? _ ("Resume, time %s") : _ ("Pause, time %s"), time);

  gtk_label_set_text (self->time_label, time);
  gtk_image_set_from_icon_name (self->icon, paused ? "media-playback-start-symbolic"
                                                   : "media-playback-pause-symbolic");
  /* A screen reader would read a focused button's new name every second. */
  if (!gtk_widget_has_focus (GTK_WIDGET (self)) || !hunch_game_get_clock_running (game))
    hunch_widget_set_accessible_label (GTK_WIDGET (self), name);

  if (hunch_game_get_clock_running (game))
    self->tick_source = g_timeout_add_once (SECOND_MS - elapsed_ms % SECOND_MS, tick, self);
}

static void
tick (gpointer data)
{
  HunchClockButton *self = data;

  self->tick_source = 0;
  update (self);
}

static void
hunch_clock_button_set_property (GObject *object,
                                 guint prop_id,
                                 const GValue *value,
                                 GParamSpec *pspec)
{
  HunchClockButton *self = HUNCH_CLOCK_BUTTON (object);

  g_signal_group_set_target (self->game_signals, g_value_get_object (value));
  update (self);
}

static void
hunch_clock_button_dispose (GObject *object)
{
  HunchClockButton *self = HUNCH_CLOCK_BUTTON (object);

  g_clear_handle_id (&self->tick_source, g_source_remove);
  g_clear_object (&self->game_signals);

  G_OBJECT_CLASS (hunch_clock_button_parent_class)->dispose (object);
}

static void
hunch_clock_button_class_init (HunchClockButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_clock_button_dispose;
  G_OBJECT_CLASS (klass)->set_property = hunch_clock_button_set_property;

  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_GAME,
                                   g_param_spec_object ("game", NULL, NULL, HUNCH_TYPE_GAME,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/play/hunch-clock-button.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchClockButton, icon);
  gtk_widget_class_bind_template_child (widget_class, HunchClockButton, time_label);
}

static void
hunch_clock_button_init (HunchClockButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (HUNCH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::clock-running", G_CALLBACK (update),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "notify::paused", G_CALLBACK (update), self);
}
