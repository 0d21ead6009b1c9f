#include "config.h"

#include "ui/compat/hunch-quick-start.h"

#include "ui/compat/hunch-environment.h"

#include <adwaita.h>

#define WINDOW_ICON_SIZE 48

static char empty_theme[] = "GTK_THEME=Empty";

/* GTK 4.8 to 4.22 would parse a whole theme, which libadwaita then replaces with its own. They do
 * so as GtkSettings is made, so it is too late for any setting to prevent it. */
void
hunch_quick_start_prepare (void)
{
  hunch_environment_lend (empty_theme);
}

void
hunch_quick_start_init_toolkit (void)
{
  gtk_init ();
  gtk_settings_get_default ();

  /* libadwaita brings no style of its own while this is set. */
  hunch_environment_take_back (empty_theme);

  /* GTK reads the icon theme in a thread. After GtkApplication's start-up this would have to wait
   * for that; before it, the two overlap. */
  adw_init ();
}

/* Looking an icon up is safe in any thread. */
static void
load_window_icon (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task,
                         gtk_icon_theme_lookup_icon (theme, APPLICATION_ID, NULL, WINDOW_ICON_SIZE,
                                                     1, GTK_TEXT_DIR_NONE, GTK_ICON_LOOKUP_PRELOAD),
                         g_object_unref);
}

/* Adding the application's icons has made GTK 4.8 to 4.22 forget the theme, and it would read it
 * again only at the first layout, in the main thread. */
void
hunch_quick_start_load_icons (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, load_window_icon);
}
