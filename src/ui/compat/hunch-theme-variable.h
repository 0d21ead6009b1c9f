/* While GTK_THEME is set, libadwaita leaves out its style sheet, and still calls
 * the style light. Hunch's own colours would then be those for the wrong background. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Takes the variable out of the environment if it names one of GTK's own themes, and so comes
 * before there are threads. A high-contrast theme turns on libadwaita's high contrast. */
void hunch_theme_variable_take (void);

/* Whether it named a dark theme. */
gboolean hunch_theme_variable_was_dark (void);

G_END_DECLS
