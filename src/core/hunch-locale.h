/* Sets up the user's language, for each of the programs. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The catalogues are the installed ones, or those in HUNCH_LOCALEDIR if that is set. */
void hunch_locale_init (void);

G_END_DECLS
