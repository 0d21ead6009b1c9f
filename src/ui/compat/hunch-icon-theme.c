#include "ui/compat/hunch-icon-theme.h"

#include <gtk/gtk.h>

#define SETTING "gtk-icon-theme-name"

void
hunch_icon_theme_prefer_built_in (void)
{
  g_autofree char *name = NULL;

  g_object_get (gtk_settings_get_default (), SETTING, &name, NULL);
  if (g_strcmp0 (name, "Adwaita") == 0)
    g_object_set (gtk_settings_get_default (), SETTING, "hicolor", NULL);
}

void
hunch_icon_theme_restore (void)
{
  gtk_settings_reset_property (gtk_settings_get_default (), SETTING);
}
