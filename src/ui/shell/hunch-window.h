/* The window: a header bar over a stack of pages. */

#pragma once

#include <adwaita.h>

#include "ui/shell/hunch-navigator.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_WINDOW (hunch_window_get_type ())
G_DECLARE_FINAL_TYPE (HunchWindow, hunch_window, HUNCH, WINDOW, AdwApplicationWindow)

HunchWindow *hunch_window_new (GtkApplication *application, HunchRecords *records);

HunchNavigator *hunch_window_get_navigator (HunchWindow *self);

G_END_DECLS
