#include "config.h"

#include "ui/compat/hunch-style-sheets.h"

#include <adwaita.h>

typedef struct
{
  /* Of AdwStyleManager, and also the name of the sheet. */
  const char *property;
  guint priority;
  GtkCssProvider *provider;
} Variant;

static Variant variants[] = {
  { "dark", GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1 },
  { "high-contrast", GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 2 },
};

static void
update_variant (Variant *variant)
{
  GdkDisplay *display = gdk_display_get_default ();
  gboolean in_force;

  g_object_get (adw_style_manager_get_default (), variant->property, &in_force, NULL);
  if (in_force && variant->provider == NULL)
    {
      g_autofree char *path = g_strdup_printf (RESOURCE_PATH "/css/%s.css", variant->property);

      variant->provider = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (variant->provider, path);
      gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (variant->provider),
                                                  variant->priority);
    }
  else if (!in_force && variant->provider != NULL)
    {
      gtk_style_context_remove_provider_for_display (display,
                                                     GTK_STYLE_PROVIDER (variant->provider));
      g_clear_object (&variant->provider);
    }
}

void
hunch_style_sheets_follow_system (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autofree char *signal = g_strconcat ("notify::", variants[i].property, NULL);

      g_signal_connect_swapped (adw_style_manager_get_default (), signal,
                                G_CALLBACK (update_variant), &variants[i]);
      update_variant (&variants[i]);
    }
}
