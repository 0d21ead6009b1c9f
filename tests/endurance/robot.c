#include "robot.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#define REPEAT_MS 10

/* Current GTK deprecates its X11 backend as a whole. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static Window
get_x_window (gpointer native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

G_GNUC_END_IGNORE_DEPRECATIONS

static void
send_key (guint keyval, gboolean down)
{
  XTestFakeKeyEvent (get_display (), XKeysymToKeycode (get_display (), keyval), down, CurrentTime);
}

void
robot_hold_key (const char *accelerator, gboolean down)
{
  static const struct
  {
    GdkModifierType mask;
    guint keyval;
  } modifier_keys[] = {
    { GDK_CONTROL_MASK, GDK_KEY_Control_L },
    { GDK_SHIFT_MASK, GDK_KEY_Shift_L },
    { GDK_ALT_MASK, GDK_KEY_Alt_L },
  };
  GdkModifierType modifiers;
  guint keyval;

  g_assert_true (gtk_accelerator_parse (accelerator, &keyval, &modifiers));
  if (!down)
    send_key (keyval, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (modifier_keys); i++)
    if (modifiers & modifier_keys[i].mask)
      send_key (modifier_keys[i].keyval, down);
  if (down)
    send_key (keyval, TRUE);

  XSync (get_display (), False);
}

void
robot_press_key (const char *accelerator)
{
  robot_hold_key (accelerator, TRUE);
  robot_hold_key (accelerator, FALSE);
}

void
robot_press_keycode (guint keycode)
{
  XTestFakeKeyEvent (get_display (), keycode, True, CurrentTime);
  XTestFakeKeyEvent (get_display (), keycode, False, CurrentTime);
  XSync (get_display (), False);
}

void
robot_set_key_repeat (gboolean on)
{
  XkbSetAutoRepeatRate (get_display (), XkbUseCoreKbd, REPEAT_MS, REPEAT_MS);
  (on ? XAutoRepeatOn : XAutoRepeatOff) (get_display ());
  XSync (get_display (), False);
}

ScreenPoint
robot_locate (GtkWidget *widget, double across, double down)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_rect_t bounds;
  double left;
  double top;
  ScreenPoint point;
  Window child;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds));
  gtk_native_get_surface_transform (native, &left, &top);
  XTranslateCoordinates (get_display (), get_x_window (native), DefaultRootWindow (get_display ()),
                         (int) (left + bounds.origin.x + across * bounds.size.width) * scale,
                         (int) (top + bounds.origin.y + down * bounds.size.height) * scale,
                         &point.x, &point.y, &child);
  return point;
}

gboolean
robot_can_reach (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  Screen *screen = DefaultScreenOfDisplay (get_display ());
  ScreenPoint start = robot_locate (GTK_WIDGET (window), 0, 0);
  ScreenPoint end = robot_locate (GTK_WIDGET (window), 1, 1);

  return !(gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED) &&
         start.x >= 0 && start.y >= 0 && end.x <= WidthOfScreen (screen) &&
         end.y <= HeightOfScreen (screen);
}

void
robot_move (ScreenPoint point)
{
  XTestFakeMotionEvent (get_display (), DefaultScreen (get_display ()), point.x, point.y,
                        CurrentTime);
  XSync (get_display (), False);
}

void
robot_hold_button (guint button, gboolean down)
{
  XTestFakeButtonEvent (get_display (), button, down, CurrentTime);
  XSync (get_display (), False);
}

void
robot_click (guint button)
{
  robot_hold_button (button, TRUE);
  robot_hold_button (button, FALSE);
}

gulong
robot_read_pixel (ScreenPoint point)
{
  XImage *image = XGetImage (get_display (), DefaultRootWindow (get_display ()), point.x, point.y,
                             1, 1, AllPlanes, ZPixmap);
  gulong pixel = XGetPixel (image, 0, 0);

  XDestroyImage (image);
  return pixel & 0xffffff;
}

void
robot_resize (GtkWindow *window, int width, int height)
{
  XMoveResizeWindow (get_display (), get_x_window (window), 0, 0, width, height);
  XSync (get_display (), False);
}

static gboolean
set_true (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static void
run_main_loop (int priority, guint ms)
{
  gboolean over = FALSE;

  g_timeout_add_full (priority, ms, set_true, &over, NULL);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

void
robot_wait (guint ms)
{
  /* Frames may leave no time for a lower priority. */
  run_main_loop (GDK_PRIORITY_REDRAW, ms);
}

void
robot_wait_for_events (void)
{
  run_main_loop (G_PRIORITY_HIGH_IDLE, 0);
}
