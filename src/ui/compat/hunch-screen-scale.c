#include "ui/compat/hunch-screen-scale.h"

double
hunch_widget_get_screen_scale (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;
  double scale = gtk_widget_get_scale_factor (widget);

  /* By its name, as the GTK that runs may be newer than the one that this was built with. */
  if (surface != NULL && g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale"))
    g_object_get (surface, "scale", &scale, NULL);

  return scale;
}
