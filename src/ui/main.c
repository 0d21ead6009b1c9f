#include "config.h"

#include "ui/hunch-application.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  /* Lets the application find its catalogues before it is installed. */
  const char *locale_folder = g_getenv ("HUNCH_LOCALEDIR");
  g_autoptr (HunchApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_folder != NULL ? locale_folder : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = hunch_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
