#include "ui/play/hunch-part-slot.h"

#include "ui/compat/hunch-accessibility.h"
#include "ui/play/hunch-ending-panel.h"
#include "ui/play/hunch-resting-panel.h"

struct _HunchPartSlot
{
  AdwBin parent_instance;

  guint ending_source;
};

enum
{
  PROP_PART = 1,
};

G_DEFINE_FINAL_TYPE (HunchPartSlot, hunch_part_slot, ADW_TYPE_BIN)

static void
show_part (HunchPartSlot *self, GType type)
{
  GtkWidget *owner = gtk_widget_get_ancestor (GTK_WIDGET (self), HUNCH_TYPE_SESSION_VIEW);
  GtkWidget *part = hunch_session_view_new_part (HUNCH_SESSION_VIEW (owner), type);

  adw_bin_set_child (ADW_BIN (self), part);
  hunch_accessibility_mend (part);
}

static void
show_ending (gpointer self)
{
  HUNCH_PART_SLOT (self)->ending_source = 0;
  show_part (self, HUNCH_TYPE_ENDING_PANEL);
}

static void
hunch_part_slot_set_property (GObject *object,
                              guint prop_id,
                              const GValue *value,
                              GParamSpec *pspec)
{
  HunchPartSlot *self = HUNCH_PART_SLOT (object);
  GtkWidget *part = adw_bin_get_child (ADW_BIN (object));
  GType type = g_type_from_name (g_value_get_string (value));

  g_clear_handle_id (&self->ending_source, g_source_remove);

  /* The last move is drawn first. Building the ending would hold that frame back. */
  if (type == HUNCH_TYPE_ENDING_PANEL && HUNCH_IS_RESTING_PANEL (part))
    self->ending_source = g_idle_add_once (show_ending, self);
  else if (part == NULL || G_OBJECT_TYPE (part) != type)
    show_part (self, type);
}

static void
hunch_part_slot_dispose (GObject *object)
{
  g_clear_handle_id (&HUNCH_PART_SLOT (object)->ending_source, g_source_remove);

  G_OBJECT_CLASS (hunch_part_slot_parent_class)->dispose (object);
}

static void
hunch_part_slot_class_init (HunchPartSlotClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = hunch_part_slot_dispose;
  object_class->set_property = hunch_part_slot_set_property;
  g_object_class_install_property (
      object_class, PROP_PART,
      g_param_spec_string ("part", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
hunch_part_slot_init (HunchPartSlot *self)
{
}
