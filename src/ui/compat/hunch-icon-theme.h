/* GTK carries Adwaita's common icons as bitmaps, yet prefers the theme's SVG files of the same
 * pictures. Loading the SVG library for those is a fifth of a launch's memory. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Does without the desktop's icon theme if that is Adwaita. Any other stays in force. */
void hunch_icon_theme_prefer_built_in (void);
void hunch_icon_theme_restore (void);

G_END_DECLS
