#include "ui/widgets/hunch-magnifier.h"

#include "ui/compat/hunch-drawing.h"
#include "ui/widgets/hunch-widget-utils.h"

/* The room that the child is designed for. */
#define USUAL_WIDTH 480
#define USUAL_HEIGHT 600
#define STEPS_PER_SCALE 4

struct _HunchMagnifier
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchMagnifier, hunch_magnifier, ADW_TYPE_BIN)

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  int least_width = hunch_widget_measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1);
  int least_height = hunch_widget_measure_minimum (child, GTK_ORIENTATION_VERTICAL, -1);
  int n_steps = MIN (width * STEPS_PER_SCALE / MAX (USUAL_WIDTH, least_width),
                     height * STEPS_PER_SCALE / MAX (USUAL_HEIGHT, least_height));
  float scale = MAX (1, (float) n_steps / STEPS_PER_SCALE);

  gtk_widget_allocate (child, (int) ((float) width / scale), (int) ((float) height / scale), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

static void
hunch_magnifier_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkSnapshot *whole = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_CLASS (hunch_magnifier_parent_class)->snapshot (widget, whole);
  node = gtk_snapshot_free_to_node (whole);
  if (node != NULL)
    hunch_snapshot_append_in_parts (snapshot, node);
}

static void
hunch_magnifier_class_init (HunchMagnifierClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = hunch_magnifier_snapshot;
}

static void
hunch_magnifier_init (HunchMagnifier *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}
