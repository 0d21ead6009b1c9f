/* Keeps input that was meant for one screen from landing on the next: the second half of a double
 * click, and the repeats of a key that is still held. */

#pragma once

#include "ui/shell/hunch-navigator.h"

G_BEGIN_DECLS

void hunch_input_guard_add (GtkWindow *window, HunchNavigator *navigator);

G_END_DECLS
