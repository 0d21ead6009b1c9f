/* Shows which of the workarounds in src/ui/compat the running GTK and libadwaita still need. A
 * version that is said to have a fault must show it; docs/toolkit.md has the table. */

#include "../endurance/robot.h"
#include "compat/probes.h"
#include "widget-probe.h"

#include <gmodule.h>

#define FAULT_SHOWN "The fault is there."
#define N_SETTLING_ROUNDS 4
#define FRAME_MS 17
#define PATIENCE_US (60UL * G_USEC_PER_SEC)

void
settle (void)
{
  for (int i = 0; i < N_SETTLING_ROUNDS; i++)
    {
      gdk_display_sync (gdk_display_get_default ());
      robot_wait (FRAME_MS);
    }
}

GtkWindow *
show_window (gpointer window)
{
  gtk_window_present (window);
  while (!gtk_window_is_active (window))
    g_main_context_iteration (NULL, TRUE);

  wait_for_frames (window, 2);
  return window;
}

GtkWindow *
show_in_window (gpointer child)
{
  return show_window (g_object_new (GTK_TYPE_WINDOW, "child", child, "default-width", NARROW_WINDOW,
                                    "default-height", NARROW_WINDOW, NULL));
}

gpointer
find_child (gpointer widget, GType type)
{
  GtkWidget *child = find_mapped (widget, type);

  g_assert_nonnull (child);
  return child;
}

void
count (int *counter)
{
  ++*counter;
}

gboolean
lacks (const char *function)
{
  gpointer address;

  return !g_module_symbol (g_module_open (NULL, 0), function, &address);
}

static void
run_probe (gconstpointer data)
{
  const Probe *probe = data;
  const char *library = probe->library == GTK ? "GTK 4" : "libadwaita 1";
  guint version = probe->library == GTK ? gtk_get_minor_version () : adw_get_minor_version ();
  gboolean said_to_need =
      version >= probe->first && version <= probe->last && version != probe->except;

  if (g_test_subprocess ())
    {
      if (probe->shows_fault ())
        g_error (FAULT_SHOWN);
      return;
    }

  g_test_trap_subprocess (NULL, PATIENCE_US, G_TEST_SUBPROCESS_DEFAULT);
  if (g_test_trap_has_passed ())
    {
      g_test_message ("%s: %s.%u can do without the workaround", probe->name, library, version);
      g_assert_false (said_to_need);
      return;
    }

  /* Any other end is a fault of the probe. */
  g_assert_false (g_test_trap_reached_timeout ());
  g_test_trap_assert_stderr (probe->last_words != NULL ? probe->last_words : "*" FAULT_SHOWN "*");
  if (!said_to_need)
    g_test_message ("%s: %s.%u needs the workaround too", probe->name, library, version);
}

static void
add_probes (const char *group, const Probe *probes)
{
  for (const Probe *probe = probes; probe->name != NULL; probe++)
    {
      g_autofree char *path = g_strjoin ("/", "/compat", group, probe->name, NULL);

      g_test_add_data_func (path, probe, run_probe);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_probes ("accessibility", accessibility_probes);
  add_probes ("dialogs", dialog_probes);
  add_probes ("input", input_probes);
  add_probes ("layout", layout_probes);
  add_probes ("start", start_probes);
  return g_test_run ();
}
