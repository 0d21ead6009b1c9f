#include "config.h"

#include "ui/minehunter/hunch-trail-page.h"

#include "play/hunch-progress.h"
#include "ui/minehunter/hunch-trail-map.h"
#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"
#include "ui/widgets/hunch-star-row.h"
#include "ui/widgets/hunch-widget-utils.h"
#include "ui/widgets/hunch-wrap-box.h"

struct _HunchTrailPage
{
  AdwBin parent_instance;

  HunchRecords *records;
  HunchCourseModel *course;
  guint scroll_source;

  GtkToggleButton *lessons_button;
  GtkWidget *stars_plate;
  HunchPixelLabel *stars_label;
  GtkViewport *viewport;
  GtkAdjustment *adjustment;
};

G_DEFINE_FINAL_TYPE (HunchTrailPage, hunch_trail_page, ADW_TYPE_BIN)

static void
scroll_to_hunter (gpointer data)
{
  HunchTrailPage *self = data;
  double y =
      hunch_trail_map_get_hunter_y (HUNCH_TRAIL_MAP (gtk_viewport_get_child (self->viewport)));

  self->scroll_source = 0;
  gtk_adjustment_set_value (self->adjustment,
                            y - gtk_adjustment_get_page_size (self->adjustment) / 2);
}

/* Where he is becomes known only while the map is laid out, when nothing may scroll. */
static void
scroll_soon (HunchTrailPage *self)
{
  if (self->scroll_source == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->scroll_source = g_idle_add_once (scroll_to_hunter, self);
}

static void
show_stars (HunchTrailPage *self)
{
  guint n_stars = hunch_course_model_get_stars (self->course);
  guint n_possible = HUNCH_MAX_STARS * g_list_model_get_n_items (G_LIST_MODEL (self->course));
  g_autofree char *count = g_strdup_printf ("%u", n_stars);
  g_autofree char *name = hunch_describe_stars (n_stars, n_possible);

  hunch_pixel_label_set_text (self->stars_label, count);
  hunch_widget_set_accessible_label (self->stars_plate, name);
  gtk_widget_set_tooltip_text (self->stars_plate, name);
}

static gboolean
hunch_trail_page_grab_focus (GtkWidget *widget)
{
  scroll_soon (HUNCH_TRAIL_PAGE (widget));
  return gtk_widget_grab_focus (gtk_viewport_get_child (HUNCH_TRAIL_PAGE (widget)->viewport));
}

static gboolean
hunch_trail_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

static void
show_course (HunchTrailPage *self)
{
  gboolean wants_lessons = gtk_toggle_button_get_active (self->lessons_button);

  g_clear_object (&self->course);
  self->course = hunch_course_model_new (
      self->records, wants_lessons ? HUNCH_COURSE_MINEHUNTER_LESSONS : HUNCH_COURSE_TRAIL);
  g_signal_connect_object (self->course, "notify::stars", G_CALLBACK (show_stars), self,
                           G_CONNECT_SWAPPED);
  gtk_viewport_set_child (self->viewport, hunch_trail_map_new (self->course));
  show_stars (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
hunch_trail_page_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&HUNCH_TRAIL_PAGE (widget)->scroll_source, g_source_remove);

  GTK_WIDGET_CLASS (hunch_trail_page_parent_class)->unmap (widget);
}

static void
hunch_trail_page_dispose (GObject *object)
{
  g_clear_object (&HUNCH_TRAIL_PAGE (object)->course);
  g_clear_object (&HUNCH_TRAIL_PAGE (object)->records);

  G_OBJECT_CLASS (hunch_trail_page_parent_class)->dispose (object);
}

static void
hunch_trail_page_class_init (HunchTrailPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_trail_page_dispose;
  widget_class->focus = hunch_trail_page_focus;
  widget_class->grab_focus = hunch_trail_page_grab_focus;
  widget_class->unmap = hunch_trail_page_unmap;

  g_type_ensure (HUNCH_TYPE_PIXEL_LABEL);
  g_type_ensure (HUNCH_TYPE_SPRITE_IMAGE);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/minehunter/hunch-trail-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchTrailPage, lessons_button);
  gtk_widget_class_bind_template_child (widget_class, HunchTrailPage, stars_plate);
  gtk_widget_class_bind_template_child (widget_class, HunchTrailPage, stars_label);
  gtk_widget_class_bind_template_child (widget_class, HunchTrailPage, viewport);
  gtk_widget_class_bind_template_child (widget_class, HunchTrailPage, adjustment);
  gtk_widget_class_bind_template_callback (widget_class, scroll_soon);
  gtk_widget_class_bind_template_callback (widget_class, show_course);
}

static void
hunch_trail_page_init (HunchTrailPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
hunch_trail_page_new (HunchRecords *records)
{
  HunchTrailPage *self = g_object_new (HUNCH_TYPE_TRAIL_PAGE, NULL);

  self->records = g_object_ref (records);
  show_course (self);
  return GTK_WIDGET (self);
}
