#include "config.h"

#include "ui/mastermind/hunch-tile-face.h"

#include "mastermind/rules/hunch-code.h"
#include "ui/mastermind/hunch-peg-picture.h"

struct _HunchTileFace
{
  GtkBox parent_instance;

  HunchPegPicture *picture;
  GtkLabel *title_label;
  GtkLabel *detail_label;
};

enum
{
  PROP_TITLE = 1,
  PROP_DETAIL,
  PROP_SUBJECT,
  PROP_N_COLORS,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (HunchTileFace, hunch_tile_face, GTK_TYPE_BOX)

static void
name_button (HunchTileFace *self)
{
  GtkWidget *button = gtk_widget_get_parent (GTK_WIDGET (self));

  if (button != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (self->title_label),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    gtk_label_get_text (self->detail_label), -1);
}

static void
hunch_tile_face_set_property (GObject *object,
                              guint prop_id,
                              const GValue *value,
                              GParamSpec *pspec)
{
  HunchTileFace *self = HUNCH_TILE_FACE (object);

  if (prop_id == PROP_SUBJECT || prop_id == PROP_N_COLORS)
    {
      g_object_set_property (G_OBJECT (self->picture), pspec->name, value);
      return;
    }

  gtk_label_set_text (prop_id == PROP_TITLE ? self->title_label : self->detail_label,
                      g_value_get_string (value));
  name_button (self);
}

static void
hunch_tile_face_class_init (HunchTileFaceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *properties[N_PROPS];

  object_class->set_property = hunch_tile_face_set_property;
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, flags);
  properties[PROP_SUBJECT] = g_param_spec_enum ("subject", NULL, NULL, HUNCH_TYPE_PEG_SUBJECT,
                                                HUNCH_PEG_SUBJECT_PALETTE, flags);
  properties[PROP_N_COLORS] =
      g_param_spec_uint ("n-colors", NULL, NULL, 0, HUNCH_MAX_COLORS, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (HUNCH_TYPE_PEG_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-tile-face.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchTileFace, picture);
  gtk_widget_class_bind_template_child (widget_class, HunchTileFace, title_label);
  gtk_widget_class_bind_template_child (widget_class, HunchTileFace, detail_label);
}

static void
hunch_tile_face_init (HunchTileFace *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::parent", G_CALLBACK (name_button), NULL);
}
