/* A command and its keys, in a list that fits a narrow window, as GtkShortcutsWindow does not. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Property, for a template: accelerator, which may be several with spaces between them. */
#define HUNCH_TYPE_SHORTCUT_ROW (hunch_shortcut_row_get_type ())
G_DECLARE_FINAL_TYPE (HunchShortcutRow, hunch_shortcut_row, HUNCH, SHORTCUT_ROW, AdwActionRow)

G_END_DECLS
