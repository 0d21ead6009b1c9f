/* The one place that chooses how GTK draws. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Before GTK starts. The user's own GSK_RENDERER wins. */
void hunch_renderer_choose (void);
/* Once a window is realized and GTK has read the choice, so that no child process inherits it. */
void hunch_renderer_restore_environment (void);

G_END_DECLS
