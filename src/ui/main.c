#include "core/hunch-locale.h"
#include "ui/shell/hunch-application.h"

#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (HunchApplication) application = NULL;

  /* A write past the limit on file size then fails like any other, and does not end us. */
  signal (SIGXFSZ, SIG_IGN);

  hunch_locale_init ();
  application = hunch_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
