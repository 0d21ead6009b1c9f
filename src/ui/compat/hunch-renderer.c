#include "ui/compat/hunch-renderer.h"

#include "ui/compat/hunch-environment.h"

#include <gtk/gtk.h>

/* The boards are flat pictures of which little changes in a frame. The cairo renderer repaints
 * just that, and loading no GL driver saves most of the start-up time and memory; the figures are
 * in docs/performance.md. */
static char use_cairo[] = "GSK_RENDERER=cairo";

/* It goes by the GTK that is running, which may be newer than the one that Hunch was built with. */
static char *
get_gl_switch (void)
{
  static char before_4_16[] = "GDK_DEBUG=gl-disable";
  static char since_4_16[] = "GDK_DISABLE=gl,vulkan";

  return gtk_check_version (4, 16, 0) == NULL ? since_4_16 : before_4_16;
}

void
hunch_renderer_choose (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;

  hunch_environment_lend (use_cairo);
  hunch_environment_lend (get_gl_switch ());
}

void
hunch_renderer_restore_environment (void)
{
  hunch_environment_take_back (use_cairo);
  hunch_environment_take_back (get_gl_switch ());
}
