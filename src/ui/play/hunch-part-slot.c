#include "ui/play/hunch-part-slot.h"

#include "ui/compat/hunch-accessibility.h"

struct _HunchPartSlot
{
  AdwBin parent_instance;
};

enum
{
  PROP_PART = 1,
};

G_DEFINE_FINAL_TYPE (HunchPartSlot, hunch_part_slot, ADW_TYPE_BIN)

static void
hunch_part_slot_set_property (GObject *object,
                              guint prop_id,
                              const GValue *value,
                              GParamSpec *pspec)
{
  GtkWidget *owner = gtk_widget_get_ancestor (GTK_WIDGET (object), HUNCH_TYPE_SESSION_VIEW);
  GtkWidget *part = adw_bin_get_child (ADW_BIN (object));
  GType type = g_type_from_name (g_value_get_string (value));

  if (part != NULL && G_OBJECT_TYPE (part) == type)
    return;

  part = hunch_session_view_new_part (HUNCH_SESSION_VIEW (owner), type);
  adw_bin_set_child (ADW_BIN (object), part);
  hunch_accessibility_mend (part);
}

static void
hunch_part_slot_class_init (HunchPartSlotClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = hunch_part_slot_set_property;
  g_object_class_install_property (
      object_class, PROP_PART,
      g_param_spec_string ("part", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
hunch_part_slot_init (HunchPartSlot *self)
{
}
