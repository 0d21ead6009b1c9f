#include "config.h"

#include "ui/minehunter/hunch-minehunter-hud.h"

#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"

#include "ui/widgets/hunch-wrap-box.h"

#include <glib/gi18n.h>

/* A field of up to this many cells a side fits the smallest window, and needs no zoom buttons. */
#define LARGEST_SMALL_SIDE 10

enum
{
  PROP_FLAG_MODE = 1,
};

struct _HunchMinehunterHud
{
  HunchSessionView parent_instance;

  gboolean flag_mode;

  GtkWidget *flag_counter;
  GtkToggleButton *reveal_button;
  GtkWidget *hint_button;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterHud, hunch_minehunter_hud, HUNCH_TYPE_SESSION_VIEW)

static char *
describe_score (HunchMinehunterHud *self, guint score)
{
  /* Translators: shown above the minefield, in pixel capitals where they have the letters. */
  return g_strdup_printf (_ ("Score: %u"), score);
}

static gboolean
keeps_score (HunchMinehunterHud *self, HunchMinehunterGame *game)
{
  return hunch_minehunter_game_get_rules (game)->keeps_score;
}

static gboolean
needs_zoom (HunchMinehunterHud *self, HunchMinehunterGame *game)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;

  return MAX (size->width, size->height) > LARGEST_SMALL_SIDE;
}

static gboolean
is_playing (HunchMinehunterHud *self, HunchMode mode)
{
  return mode == HUNCH_MODE_PLAYING;
}

static HunchSprite
choose_portrait (HunchMinehunterHud *self, HunchGameState state)
{
  if (state == HUNCH_GAME_STATE_WON)
    return HUNCH_SPRITE_HUNTER_CHEER_0;

  return state == HUNCH_GAME_STATE_LOST ? HUNCH_SPRITE_HUNTER_SINGED : HUNCH_SPRITE_HUNTER_IDLE;
}

static GStrv
style_flag_counter (HunchMinehunterHud *self, int n_flags, gboolean over)
{
  return g_strsplit (n_flags <= 0 && !over ? "plate spent" : "plate", " ", -1);
}

static char *
describe_hint (HunchMinehunterHud *self, HunchMinehunterGame *game, HunchMineResult check)
{
  if (check != HUNCH_MINE_DONE)
    return hunch_field_describe_refusal (check);
  if (!keeps_score (self, game))
    return g_strdup (_ ("The game will count as Assisted."));

  /* Translators: the tooltip of the Hint button. %d is 10. */
  return g_strdup_printf (ngettext ("Reveal a safe cell for %d point",
                                    "Reveal a safe cell for %d points", HUNCH_HINT_COST),
                          HUNCH_HINT_COST);
}

/* A template cannot bind what a screen reader gets, so these two follow what is shown. */

static void
describe_hint_button (HunchMinehunterHud *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->hint_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_widget_get_tooltip_text (self->hint_button), -1);
}

static void
name_flags_label (HunchMinehunterHud *self, GParamSpec *pspec, GtkWidget *label)
{
  HunchGame *game = hunch_session_get_shown_game (hunch_session_view_get_session (self));
  g_autofree char *name = hunch_field_describe_flags_left (
      hunch_minehunter_game_get_flags_left (HUNCH_MINEHUNTER_GAME (game)));

  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Only a click on the button while it is off gets this far. A finger has no tooltip to ask. */
static void
on_dead_hint_clicked (HunchMinehunterHud *self)
{
  if (!gtk_widget_get_sensitive (self->hint_button))
    gtk_widget_activate_action (GTK_WIDGET (self), "game.try-hint", NULL);
}

static void
hunch_minehunter_hud_show_session (HunchSessionView *view, HunchSession *session)
{
  gtk_toggle_button_set_active (HUNCH_MINEHUNTER_HUD (view)->reveal_button, TRUE);
}

static void
hunch_minehunter_hud_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchMinehunterHud *self = HUNCH_MINEHUNTER_HUD (object);

  switch (prop_id)
    {
    case PROP_FLAG_MODE:
      g_value_set_boolean (value, self->flag_mode);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_minehunter_hud_set_property (GObject *object,
                                   guint prop_id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  HunchMinehunterHud *self = HUNCH_MINEHUNTER_HUD (object);

  switch (prop_id)
    {
    case PROP_FLAG_MODE:
      self->flag_mode = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_minehunter_hud_class_init (HunchMinehunterHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = hunch_minehunter_hud_get_property;
  G_OBJECT_CLASS (klass)->set_property = hunch_minehunter_hud_set_property;
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_minehunter_hud_show_session;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_FLAG_MODE,
      g_param_spec_boolean ("flag-mode", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "hud");
  g_type_ensure (HUNCH_TYPE_MINEHUNTER_GAME);

  g_type_ensure (HUNCH_TYPE_PIXEL_LABEL);
  g_type_ensure (HUNCH_TYPE_SPRITE_IMAGE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, flag_counter);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, reveal_button);
  gtk_widget_class_bind_template_child (widget_class, HunchMinehunterHud, hint_button);
  gtk_widget_class_bind_template_callback (widget_class, describe_score);
  gtk_widget_class_bind_template_callback (widget_class, keeps_score);
  gtk_widget_class_bind_template_callback (widget_class, needs_zoom);
  gtk_widget_class_bind_template_callback (widget_class, is_playing);
  gtk_widget_class_bind_template_callback (widget_class, choose_portrait);
  gtk_widget_class_bind_template_callback (widget_class, style_flag_counter);
  gtk_widget_class_bind_template_callback (widget_class, describe_hint);
  gtk_widget_class_bind_template_callback (widget_class, describe_hint_button);
  gtk_widget_class_bind_template_callback (widget_class, name_flags_label);
  gtk_widget_class_bind_template_callback (widget_class, on_dead_hint_clicked);
}

static void
hunch_minehunter_hud_init (HunchMinehunterHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (self->flag_counter, "grab");
}

GtkWidget *
hunch_minehunter_hud_get_flag_counter (HunchMinehunterHud *self)
{
  return self->flag_counter;
}
