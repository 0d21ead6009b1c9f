/* For hunch-dialogs.c. */

#include "../../endurance/robot.h"
#include "../widget-probe.h"
#include "probes.h"

#include <malloc.h>

#define N_TOASTS 40
#define WHEEL_DOWN 5
#define CRASH_MAY_COME "All is set for the crash."

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static gboolean
has_no_file_dialog (void)
{
  return lacks ("gtk_file_dialog_new");
}

static gboolean
has_no_alert_dialog (void)
{
  return lacks ("adw_alert_dialog_new");
}

/* So that a use of it does not go unnoticed. */
static void
spoil_freed_memory (void)
{
  mallopt (M_PERTURB, 1);
}

static GtkWindow *
show_about (void)
{
  adw_init ();
  return show_window (g_object_new (ADW_TYPE_ABOUT_WINDOW, "application-name", "Probe",
                                    "application-icon", "image-missing", "developer-name", "Nobody",
                                    "comments", "Nothing", "license-type", GTK_LICENSE_MIT_X11,
                                    NULL));
}

/* It cancels only the callback of the page's last showing. */
static gboolean
crashes_in_idle_after_close (void)
{
  GtkWindow *about = show_about ();
  GtkWidget *legal = find_row (GTK_WIDGET (about), "_Legal");

  spoil_freed_memory ();
  for (int i = 0; i < 2; i++)
    {
      gtk_widget_activate_action (legal, "navigation.pop", NULL);
      g_assert_true (gtk_widget_activate (legal));
    }

  gtk_window_destroy (about);
  g_printerr (CRASH_MAY_COME "\n");
  settle ();
  return FALSE;
}

static gboolean
pushes_page_twice (void)
{
  GtkWidget *legal = find_row (GTK_WIDGET (show_about ()), "_Legal");

  robot_move (robot_locate (legal, 0.5, 0.5));
  settle ();
  robot_click (GDK_BUTTON_PRIMARY);
  robot_move (robot_locate (legal, 0.2, 0.5));
  robot_click (GDK_BUTTON_PRIMARY);
  settle ();
  return FALSE;
}

static gboolean
breaks_layout_when_resized (void)
{
  GtkWindow *about = show_about ();

  robot_resize (about, 360, 200);
  settle ();
  robot_move (robot_locate (GTK_WIDGET (about), 0.5, 0.5));
  for (int i = 0; i < 3; i++)
    robot_click (WHEEL_DOWN);
  settle ();
  robot_resize (about, 700, 900);
  settle ();
  return FALSE;
}

static void
dismiss_toasts (AdwToastOverlay *overlay)
{
  AdwToast *toasts[N_TOASTS];

  for (int i = 0; i < N_TOASTS; i++)
    {
      toasts[i] = adw_toast_new ("Toast");
      adw_toast_overlay_add_toast (overlay, toasts[i]);
    }

  for (int i = 0; i < N_TOASTS; i++)
    {
      settle ();
      adw_toast_dismiss (toasts[i]);
    }
}

/* One toast must go while another is still fading, so it takes many to be sure. */
static gboolean
crashes_on_quick_toasts (void)
{
  GtkWidget *overlay;

  spoil_freed_memory ();
  adw_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  overlay = adw_toast_overlay_new ();
  show_in_window (overlay);
  g_printerr (CRASH_MAY_COME);
  dismiss_toasts (ADW_TOAST_OVERLAY (overlay));
  return FALSE;
}

G_GNUC_END_IGNORE_DEPRECATIONS

const Probe dialog_probes[] = {
  { "no-alert-dialog", has_no_alert_dialog, ADWAITA, 2, 4 },
  { "no-file-dialog", has_no_file_dialog, GTK, 8, 8 },
  { "idle-outlives-about", crashes_in_idle_after_close, ADWAITA, 9, 9, "*" CRASH_MAY_COME "*" },
  { "about-page-pushed-twice", pushes_page_twice, ADWAITA, 9, 9, "*already in navigation stack*" },
  { "resized-about-breaks", breaks_layout_when_resized, GTK, 8, 8, "*Gtk-WARNING*allocation*" },
  { "quick-toasts-crash", crashes_on_quick_toasts, ADWAITA, 2, 2, "*" CRASH_MAY_COME "*" },
  { NULL },
};
