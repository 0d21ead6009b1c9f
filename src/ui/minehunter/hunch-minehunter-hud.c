#include "config.h"

#include "ui/minehunter/hunch-minehunter-hud.h"

#include <glib/gi18n.h>

#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

/* A field of up to this many cells a side fits the smallest window, and needs no zoom buttons. */
#define LARGEST_SMALL_SIDE 10

enum
{
  PROP_FLAG_MODE = 1,
};

struct _HunchMinehunterHud
{
  AdwBin parent_instance;

  HunchSpriteImage *portrait;
  HunchPixelLabel *score_label;
  GtkWidget *flag_counter;
  HunchPixelLabel *flags_label;
  GtkWidget *mode_switch;
  GtkToggleButton *reveal_button;
  GtkWidget *hint_button;
  GtkWidget *zoom_buttons;

  HunchMinehunterGame *game;
  GSignalGroup *game_signals;
  gboolean interactive;
  gboolean flag_mode;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterHud, hunch_minehunter_hud, ADW_TYPE_BIN)

static void
update_score (HunchMinehunterHud *self)
{
  g_autofree char *text = g_strdup_printf (
      /* Translators: shown above the minefield, in pixel capitals where they have the letters. */
      _ ("Score: %u"), hunch_minehunter_game_get_score (self->game));

  hunch_pixel_label_set_text (self->score_label, text);
}

static void
update_flags (HunchMinehunterHud *self)
{
  int n_flags = hunch_minehunter_game_get_flags_left (self->game);
  g_autofree char *digits = g_strdup_printf ("%d", n_flags);
  g_autofree char *name = hunch_field_describe_flags_left (n_flags);

  hunch_pixel_label_set_text (self->flags_label, digits);
  hunch_widget_set_accessible_label (GTK_WIDGET (self->flags_label), name);
  hunch_widget_set_css_class (self->flag_counter, "spent",
                              n_flags <= 0 && !hunch_game_is_over (HUNCH_GAME (self->game)));
}

static char *
describe_hint (HunchMinehunterGame *game)
{
  char *refusal = hunch_field_describe_refusal (hunch_minehunter_game_check_hint (game));

  if (refusal != NULL)
    return refusal;
  if (!hunch_minehunter_game_get_rules (game)->keeps_score)
    return g_strdup (_ ("Reveal a safe cell. The game will count as assisted."));

  /* Translators: the tooltip of the Hint button. %d is 10. */
  return g_strdup_printf (ngettext ("Reveal a safe cell for %d point",
                                    "Reveal a safe cell for %d points", HUNCH_HINT_COST),
                          HUNCH_HINT_COST);
}

static void
update_hint (HunchMinehunterHud *self)
{
  g_autofree char *text = describe_hint (self->game);

  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (self->hint_button)) == 0)
    return;

  gtk_widget_set_tooltip_text (self->hint_button, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->hint_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
update_state (HunchMinehunterHud *self)
{
  static const HunchSprite portraits[] = {
    [HUNCH_GAME_STATE_READY] = HUNCH_SPRITE_HUNTER_IDLE,
    [HUNCH_GAME_STATE_PLAYING] = HUNCH_SPRITE_HUNTER_IDLE,
    [HUNCH_GAME_STATE_WON] = HUNCH_SPRITE_HUNTER_CHEER_0,
    [HUNCH_GAME_STATE_LOST] = HUNCH_SPRITE_HUNTER_SINGED,
  };
  HunchGame *game = HUNCH_GAME (self->game);

  update_flags (self);
  hunch_sprite_image_set_sprite (self->portrait, portraits[hunch_game_get_state (game)]);
  /* The other tools follow it, and leave their room to the field. */
  gtk_widget_set_visible (self->mode_switch, self->interactive && !hunch_game_is_over (game));
}

/* Only a click on the button while it is off gets this far. A finger has no tooltip to ask. */
static void
on_dead_hint_clicked (HunchMinehunterHud *self)
{
  if (self->game != NULL && !gtk_widget_get_sensitive (self->hint_button) &&
      hunch_minehunter_game_check_hint (self->game) != HUNCH_MINE_DONE)
    hunch_minehunter_game_hint (self->game);
}

static void
hunch_minehunter_hud_dispose (GObject *object)
{
  HunchMinehunterHud *self = HUNCH_MINEHUNTER_HUD (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);

  G_OBJECT_CLASS (hunch_minehunter_hud_parent_class)->dispose (object);
}

static void
hunch_minehunter_hud_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_FLAG_MODE)
    g_value_set_boolean (value, HUNCH_MINEHUNTER_HUD (object)->flag_mode);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
hunch_minehunter_hud_set_property (GObject *object,
                                   guint prop_id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  if (prop_id == PROP_FLAG_MODE)
    HUNCH_MINEHUNTER_HUD (object)->flag_mode = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
hunch_minehunter_hud_class_init (HunchMinehunterHudClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = hunch_minehunter_hud_dispose;
  object_class->get_property = hunch_minehunter_hud_get_property;
  object_class->set_property = hunch_minehunter_hud_set_property;

  g_object_class_install_property (
      object_class, PROP_FLAG_MODE,
      g_param_spec_boolean ("flag-mode", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (HUNCH_TYPE_PIXEL_LABEL);
  g_type_ensure (HUNCH_TYPE_SPRITE_IMAGE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "hud");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, portrait);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, score_label);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, flag_counter);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, flags_label);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, mode_switch);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, reveal_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, hint_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, zoom_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_dead_hint_clicked);
}

static void
hunch_minehunter_hud_init (HunchMinehunterHud *self)
{
  GSignalGroup *signals = g_signal_group_new (HUNCH_TYPE_MINEHUNTER_GAME);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (self->flag_counter, "grab");

  self->game_signals = signals;
  g_signal_group_connect_swapped (signals, "notify::score", G_CALLBACK (update_score), self);
  g_signal_group_connect_swapped (signals, "notify::flags-left", G_CALLBACK (update_flags), self);
  g_signal_group_connect_swapped (signals, "notify::state", G_CALLBACK (update_state), self);
  g_signal_group_connect_swapped (signals, "notify::paused", G_CALLBACK (update_hint), self);
  g_signal_group_connect_swapped (signals, "changed", G_CALLBACK (update_hint), self);
}

void
hunch_minehunter_hud_set_game (HunchMinehunterHud *self,
                               HunchMinehunterGame *game,
                               gboolean interactive)
{
  const HunchFieldSize *size;

  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  if (game == NULL)
    return;

  size = &hunch_minehunter_game_get_settings (game)->size;
  gtk_widget_set_visible (GTK_WIDGET (self->score_label),
                          hunch_minehunter_game_get_rules (game)->keeps_score);
  gtk_widget_set_visible (self->zoom_buttons, MAX (size->width, size->height) > LARGEST_SMALL_SIDE);
  self->interactive = interactive;
  gtk_toggle_button_set_active (self->reveal_button, TRUE);

  update_score (self);
  update_hint (self);
  update_state (self);
}

GtkWidget *
hunch_minehunter_hud_get_flag_counter (HunchMinehunterHud *self)
{
  return self->flag_counter;
}
