#include "config.h"

#include "ui/shell/hunch-shortcut-row.h"

struct _HunchShortcutRow
{
  AdwActionRow parent_instance;

  GtkLabel *keys_label;
};

G_DEFINE_FINAL_TYPE (HunchShortcutRow, hunch_shortcut_row, ADW_TYPE_ACTION_ROW)

static char *
name_keys (const char *accelerators)
{
  g_auto (GStrv) names = g_strsplit (accelerators, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      guint keyval;
      GdkModifierType modifiers;

      /* Anything else, such as a range of digits, is shown as it is. */
      if (!gtk_accelerator_parse (*name, &keyval, &modifiers))
        continue;

      g_free (*name);
      *name = gtk_accelerator_get_label (keyval, modifiers);
    }

  return g_strjoinv (", ", names);
}

static void
hunch_shortcut_row_set_property (GObject *object,
                                 guint prop_id,
                                 const GValue *value,
                                 GParamSpec *pspec)
{
  g_autofree char *keys = name_keys (g_value_get_string (value));

  gtk_label_set_text (HUNCH_SHORTCUT_ROW (object)->keys_label, keys);
  gtk_accessible_update_property (GTK_ACCESSIBLE (object), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  keys, -1);
}

static void
hunch_shortcut_row_class_init (HunchShortcutRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = hunch_shortcut_row_set_property;
  g_object_class_install_property (object_class, 1,
                                   g_param_spec_string ("accelerator", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/shell/hunch-shortcut-row.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchShortcutRow, keys_label);
}

static void
hunch_shortcut_row_init (HunchShortcutRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
