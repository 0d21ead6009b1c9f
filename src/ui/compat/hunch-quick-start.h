/* Starts GTK and libadwaita in an order that spares the main thread work that would be thrown
 * away. The window is the same without it, only later; docs/performance.md says by how much. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Changes the environment, and so comes before there are threads. */
void hunch_quick_start_prepare (void);

/* Before and after the application's own start-up. */
void hunch_quick_start_init_toolkit (void);
void hunch_quick_start_load_icons (void);

G_END_DECLS
