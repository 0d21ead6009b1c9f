#include "ui/compat/hunch-environment.h"

#include <stdlib.h>
#include <string.h>

void
hunch_environment_lend (char *entry)
{
  g_autofree char *name = g_strndup (entry, strcspn (entry, "="));

  if (g_getenv (name) == NULL)
    putenv (entry);
}

/* unsetenv() moves the other entries, under the eyes of any thread in getenv(). POSIX lets the
 * owner of a putenv() string alter it instead, so one byte gives it a name that means nothing. */
void
hunch_environment_take_back (char *entry)
{
  entry[0] = '_';
}
