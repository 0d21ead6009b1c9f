#include "config.h"

#include "ui/minehunter/hunch-minehunter-banner.h"

#include <glib/gi18n.h>

#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"

struct _HunchMinehunterBanner
{
  HunchSessionView parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterBanner, hunch_minehunter_banner, HUNCH_TYPE_SESSION_VIEW)

static HunchSprite
choose_pose (HunchMinehunterBanner *self, HunchGameState state)
{
  if (state == HUNCH_GAME_STATE_WON)
    return HUNCH_SPRITE_HUNTER_CHEER_1;

  return state == HUNCH_GAME_STATE_LOST ? HUNCH_SPRITE_HUNTER_SINGED : HUNCH_SPRITE_HUNTER_ASLEEP;
}

static char *
choose_text (HunchMinehunterBanner *self, gboolean over, const char *ending)
{
  return g_strdup (over ? ending : _ ("Paused"));
}

static HunchPixelStyle
choose_style (HunchMinehunterBanner *self, HunchGameState state)
{
  return state == HUNCH_GAME_STATE_LOST ? HUNCH_PIXEL_STYLE_PLAIN : HUNCH_PIXEL_STYLE_TITLE;
}

static void
hunch_minehunter_banner_class_init (HunchMinehunterBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_PIXEL_LABEL);
  g_type_ensure (HUNCH_TYPE_SPRITE_IMAGE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/minehunter/hunch-minehunter-banner.ui");
  gtk_widget_class_bind_template_callback (widget_class, choose_pose);
  gtk_widget_class_bind_template_callback (widget_class, choose_text);
  gtk_widget_class_bind_template_callback (widget_class, choose_style);
}

static void
hunch_minehunter_banner_init (HunchMinehunterBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
