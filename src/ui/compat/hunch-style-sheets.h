/* The style sheets for the dark and the high-contrast style. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From now on each applies while its style is in force. libadwaita 1.2 would do this for
 * style-dark.css and style-hc.css, but 1.9 warns of those, and wants media queries that GTK has
 * only from 4.20. */
void hunch_style_sheets_follow_system (void);

G_END_DECLS
