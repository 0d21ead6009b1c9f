#include "config.h"

#include "ui/shell/hunch-instruction.h"

#include <adwaita.h>

struct _HunchInstruction
{
  GtkListBoxRow parent_instance;

  AdwBin *picture_slot;
  GtkLabel *title_label;
  GtkLabel *text_label;
};

enum
{
  PROP_TITLE = 1,
  PROP_TEXT,
  PROP_PICTURE,
};

G_DEFINE_FINAL_TYPE (HunchInstruction, hunch_instruction, GTK_TYPE_LIST_BOX_ROW)

static void
hunch_instruction_set_property (GObject *object,
                                guint prop_id,
                                const GValue *value,
                                GParamSpec *pspec)
{
  HunchInstruction *self = HUNCH_INSTRUCTION (object);
  gboolean is_title = prop_id == PROP_TITLE;
  const char *text;

  if (prop_id == PROP_PICTURE)
    {
      adw_bin_set_child (self->picture_slot, g_value_get_object (value));
      return;
    }

  text = g_value_get_string (value);
  gtk_label_set_text (is_title ? self->title_label : self->text_label, text);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self),
      is_title ? GTK_ACCESSIBLE_PROPERTY_LABEL : GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
hunch_instruction_class_init (HunchInstructionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = hunch_instruction_set_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_TEXT,
                                   g_param_spec_string ("text", NULL, NULL, NULL, flags));
  g_object_class_install_property (
      object_class, PROP_PICTURE,
      g_param_spec_object ("picture", NULL, NULL, GTK_TYPE_WIDGET, flags));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/shell/hunch-instruction.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchInstruction, picture_slot);
  gtk_widget_class_bind_template_child (widget_class, HunchInstruction, title_label);
  gtk_widget_class_bind_template_child (widget_class, HunchInstruction, text_label);
}

static void
hunch_instruction_init (HunchInstruction *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
