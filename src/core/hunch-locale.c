#include "config.h"

#include "core/hunch-locale.h"

#include <libintl.h>
#include <locale.h>

void
hunch_locale_init (void)
{
  const char *folder = g_getenv ("HUNCH_LOCALEDIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder != NULL ? folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
