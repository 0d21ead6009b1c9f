#include "config.h"

#include "ui/widgets/hunch-settings.h"

static GSettingsSchema *
look_up (GSettingsSchemaSource *source, const char *schema_id)
{
  return source != NULL ? g_settings_schema_source_lookup (source, schema_id, TRUE) : NULL;
}

GSettings *
hunch_settings_new (const char *schema_id)
{
  g_autoptr (GSettingsSchema) schema = look_up (g_settings_schema_source_get_default (), schema_id);

  if (schema == NULL)
    {
      g_autoptr (GSettingsSchemaSource) installed = g_settings_schema_source_new_from_directory (
          DATADIR "/glib-2.0/schemas", NULL, TRUE, NULL);

      schema = look_up (installed, schema_id);
    }

  if (schema == NULL)
    g_error ("The settings schema %s is not installed. From a checkout, use build-aux/run.",
             schema_id);

  return g_settings_new_full (schema, NULL, NULL);
}
