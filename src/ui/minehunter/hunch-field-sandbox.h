/* A tiny Hunt to try things on. Nothing of it is kept. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_FIELD_SANDBOX (hunch_field_sandbox_get_type ())
G_DECLARE_FINAL_TYPE (HunchFieldSandbox, hunch_field_sandbox, HUNCH, FIELD_SANDBOX, GtkBox)

G_END_DECLS
