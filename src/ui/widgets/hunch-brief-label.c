#include "ui/widgets/hunch-brief-label.h"

#include "ui/widgets/hunch-widget-utils.h"

struct _HunchBriefLabel
{
  HunchContainer parent_instance;

  GtkWidget *whole;
  GtkWidget *brief;
};

G_DEFINE_FINAL_TYPE (HunchBriefLabel, hunch_brief_label, HUNCH_TYPE_CONTAINER)

void
hunch_brief_label_set_text (HunchBriefLabel *self, const char *whole, const char *brief)
{
  if (g_str_equal (whole, gtk_label_get_text (GTK_LABEL (self->whole))))
    return;

  gtk_label_set_text (GTK_LABEL (self->whole), whole);
  gtk_label_set_text (GTK_LABEL (self->brief), brief);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), whole);
}

static void
hunch_brief_label_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  gtk_widget_measure (HUNCH_BRIEF_LABEL (widget)->whole, orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
hunch_brief_label_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchBriefLabel *self = HUNCH_BRIEF_LABEL (widget);
  gboolean fits =
      hunch_widget_measure_natural (self->whole, GTK_ORIENTATION_HORIZONTAL, -1) <= width;
  GtkWidget *shown = fits ? self->whole : self->brief;
  GtkAllocation place = {
    .width = MAX (width, hunch_widget_measure_minimum (shown, GTK_ORIENTATION_HORIZONTAL, -1)),
    .height = MAX (height, hunch_widget_measure_minimum (shown, GTK_ORIENTATION_VERTICAL, -1)),
  };

  gtk_widget_set_child_visible (self->whole, fits);
  gtk_widget_set_child_visible (self->brief, !fits);
  hunch_widget_place (shown, place, width);
}

static void
hunch_brief_label_class_init (HunchBriefLabelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = hunch_brief_label_measure;
  widget_class->size_allocate = hunch_brief_label_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static GtkWidget *
add_label (HunchBriefLabel *self)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);

  gtk_widget_set_parent (label, GTK_WIDGET (self));
  return label;
}

static void
hunch_brief_label_init (HunchBriefLabel *self)
{
  self->whole = add_label (self);
  self->brief = add_label (self);
}
