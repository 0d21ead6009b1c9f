/* Variables that are meant for GTK alone, which has no other way of being told some things. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Before there are threads. @entry is "NAME=value" in writable static storage, and becomes part of
 * the environment, unless the user has set that variable. */
void hunch_environment_lend (char *entry);

/* Afterwards neither a library nor a child process finds the variable. Other threads may be reading
 * the environment meanwhile. */
void hunch_environment_take_back (char *entry);

G_END_DECLS
