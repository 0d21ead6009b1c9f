#include "ui/mastermind/hunch-tool-face.h"

#include "ui/widgets/hunch-widget-utils.h"

/* In pixels. */
#define SPACING 5
#define NARROWEST_LABEL 40

struct _HunchToolFace
{
  HunchContainer parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchToolFace, hunch_tool_face, HUNCH_TYPE_CONTAINER)

static void
hunch_tool_face_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  int picture = hunch_widget_measure_minimum (gtk_widget_get_first_child (widget), orientation, -1);
  int label = hunch_widget_measure_minimum (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? MAX (picture, label) : picture;
}

static void
hunch_tool_face_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *picture = gtk_widget_get_first_child (widget);
  GtkWidget *label = gtk_widget_get_last_child (widget);
  int side = hunch_widget_measure_minimum (picture, GTK_ORIENTATION_HORIZONTAL, -1);
  GtkAllocation rest = { side + SPACING, 0, width - side - SPACING, height };
  gboolean has_label = rest.width >= NARROWEST_LABEL;

  hunch_widget_place (
      picture, (GtkAllocation){ has_label ? 0 : (width - side) / 2, 0, side, height }, width);
  gtk_widget_set_child_visible (label, has_label);
  if (has_label)
    hunch_widget_place (label, rest, width);
}

static void
hunch_tool_face_class_init (HunchToolFaceClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = hunch_tool_face_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = hunch_tool_face_size_allocate;
}

static void
hunch_tool_face_init (HunchToolFace *self)
{
}
