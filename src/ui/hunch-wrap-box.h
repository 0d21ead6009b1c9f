/* Lays its children out in centred lines, as many as the width calls for. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_WRAP_BOX (hunch_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (HunchWrapBox, hunch_wrap_box, HUNCH, WRAP_BOX, GtkWidget)

G_END_DECLS
