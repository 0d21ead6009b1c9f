#include "core/hunch-locale.h"
#include "ui/shell/hunch-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (HunchApplication) application = NULL;

  hunch_locale_init ();
  application = hunch_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
