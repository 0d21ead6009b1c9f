/* One sprite as a decorative widget. Properties: "sprite" and "scale". */

#pragma once

#include "ui/minehunter/pixel/hunch-sprites.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_SPRITE_IMAGE (hunch_sprite_image_get_type ())
G_DECLARE_FINAL_TYPE (HunchSpriteImage, hunch_sprite_image, HUNCH, SPRITE_IMAGE, GtkWidget)

GtkWidget *hunch_sprite_image_new (HunchSprite sprite, int scale);
void hunch_sprite_image_set_sprite (HunchSpriteImage *self, HunchSprite sprite);

G_END_DECLS
