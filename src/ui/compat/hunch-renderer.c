#include "ui/compat/hunch-renderer.h"

#include <gtk/gtk.h>

/* The boards are flat pictures of which little changes in a frame. The cairo renderer repaints
 * just that, and loading no GL driver saves most of the start-up time and memory; the figures are
 * in docs/performance.md. */
static struct
{
  const char *name;
  const char *value;
  gboolean ours;
} variables[] = {
  { "GSK_RENDERER", "cairo" },
#if GTK_CHECK_VERSION(4, 16, 0)
  { "GDK_DISABLE", "gl,vulkan" },
#else
  { "GDK_DEBUG", "gl-disable" },
#endif
};

void
hunch_renderer_choose (void)
{
  if (g_getenv ("GSK_RENDERER") != NULL)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    if (g_getenv (variables[i].name) == NULL)
      variables[i].ours = g_setenv (variables[i].name, variables[i].value, FALSE);
}

void
hunch_renderer_restore_environment (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (variables); i++)
    if (variables[i].ours)
      {
        g_unsetenv (variables[i].name);
        variables[i].ours = FALSE;
      }
}
