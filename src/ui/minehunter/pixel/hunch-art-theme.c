#include "ui/minehunter/pixel/hunch-art-theme.h"

#include <adwaita.h>

HunchArtTheme
hunch_art_theme_for_field (void)
{
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    return HUNCH_ART_THEME_CONTRAST;

  return hunch_art_theme_for_scenery ();
}

HunchArtTheme
hunch_art_theme_for_scenery (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? HUNCH_ART_THEME_NIGHT
                                                                       : HUNCH_ART_THEME_DAY;
}

void
hunch_art_theme_watch (GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  g_signal_connect_object (manager, "notify::dark", G_CALLBACK (gtk_widget_queue_draw), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify::high-contrast", G_CALLBACK (gtk_widget_queue_draw),
                           widget, G_CONNECT_SWAPPED);
}
