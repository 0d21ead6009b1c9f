/* Lets a game pad work the window and its dialogs. On a board each button stands for a key, and so
 * reaches the same action. */

#pragma once

#include "ui/shell/hunch-navigator.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_PAD_INPUT (hunch_pad_input_get_type ())
G_DECLARE_FINAL_TYPE (HunchPadInput, hunch_pad_input, HUNCH, PAD_INPUT, GObject)

/* The window must outlive it. */
HunchPadInput *hunch_pad_input_new (HunchNavigator *navigator, GtkMenuButton *menu_button);

G_END_DECLS
