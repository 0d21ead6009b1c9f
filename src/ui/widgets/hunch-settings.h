/* Opens the application's GSettings, wherever it is installed. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* As g_settings_new(), but also under a prefix that is not in XDG_DATA_DIRS. */
GSettings *hunch_settings_new (const char *schema_id);

G_END_DECLS
