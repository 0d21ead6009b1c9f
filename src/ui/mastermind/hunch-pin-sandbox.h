/* A code in plain view and a guess to set, which shows its pins under both rules as it changes. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_PIN_SANDBOX (hunch_pin_sandbox_get_type ())
G_DECLARE_FINAL_TYPE (HunchPinSandbox, hunch_pin_sandbox, HUNCH, PIN_SANDBOX, GtkBox)

G_END_DECLS
