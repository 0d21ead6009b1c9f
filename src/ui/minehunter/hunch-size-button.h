/* Chooses a size of field, and shows it by name and picture. Property: title. */

#pragma once

#include <gtk/gtk.h>

#include "minehunter/rules/hunch-field.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_SIZE_BUTTON (hunch_size_button_get_type ())
G_DECLARE_FINAL_TYPE (HunchSizeButton, hunch_size_button, HUNCH, SIZE_BUTTON, GtkToggleButton)

void hunch_size_button_set_size (HunchSizeButton *self, const HunchFieldSize *size);
void hunch_size_button_set_shows_picture (HunchSizeButton *self, gboolean shows_picture);

G_END_DECLS
