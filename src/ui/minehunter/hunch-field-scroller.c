#include "ui/minehunter/hunch-field-scroller.h"

#include "ui/compat/hunch-screen-scale.h"
#include "ui/compat/hunch-scrolling.h"
#include "ui/widgets/hunch-ticker.h"

/* The share of the view that a page of scrolling moves. */
#define PAGE_SHARE 0.9

struct _HunchFieldScroller
{
  GObject parent_instance;

  GtkWidget *widget;
  HunchFieldCamera camera;
  GtkAdjustment *adjustments[HUNCH_N_AXES];
  /* The cell to keep in view, or HUNCH_NO_CELL. */
  guint followed;
  HunchTicker ticker;
};

static guint moved_signal;

G_DEFINE_FINAL_TYPE (HunchFieldScroller, hunch_field_scroller, G_TYPE_OBJECT)

static void
show_move (HunchFieldScroller *self)
{
  hunch_scrolling_queue_allocate (self->widget);
  g_signal_emit (self, moved_signal, 0);
}

static gboolean
glide (gpointer data, double seconds)
{
  HunchFieldScroller *self = data;

  hunch_field_camera_advance (&self->camera, seconds);
  show_move (self);
  return hunch_field_camera_is_gliding (&self->camera);
}

static void
on_scrolled (HunchFieldScroller *self, GtkAdjustment *adjustment)
{
  GtkOrientation orientation = adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL]
                                   ? GTK_ORIENTATION_HORIZONTAL
                                   : GTK_ORIENTATION_VERTICAL;

  self->followed = HUNCH_NO_CELL;
  hunch_field_camera_scroll (&self->camera, orientation, gtk_adjustment_get_value (adjustment));
  show_move (self);
}

static void
update_adjustment (HunchFieldScroller *self, GtkOrientation orientation)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];
  const HunchCameraAxis *axis = &self->camera.axes[orientation];
  int length = (int) hunch_field_camera_get_length (&self->camera, orientation);

  if (adjustment == NULL)
    return;

  g_signal_handlers_block_by_func (adjustment, on_scrolled, self);
  gtk_adjustment_configure (adjustment, axis->offset, 0, MAX (length, axis->view_length),
                            HUNCH_TILE_SIZE * self->camera.scale, axis->view_length * PAGE_SHARE,
                            axis->view_length);
  g_signal_handlers_unblock_by_func (adjustment, on_scrolled, self);
}

static void
drop_adjustment (HunchFieldScroller *self, GtkOrientation orientation)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_func (self->adjustments[orientation], on_scrolled, self);
  g_clear_object (&self->adjustments[orientation]);
}

static void
hunch_field_scroller_dispose (GObject *object)
{
  for (int i = 0; i < HUNCH_N_AXES; i++)
    drop_adjustment (HUNCH_FIELD_SCROLLER (object), i);

  G_OBJECT_CLASS (hunch_field_scroller_parent_class)->dispose (object);
}

static void
hunch_field_scroller_class_init (HunchFieldScrollerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_field_scroller_dispose;

  moved_signal = g_signal_new ("moved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
hunch_field_scroller_init (HunchFieldScroller *self)
{
  hunch_field_camera_init (&self->camera);
  self->followed = HUNCH_NO_CELL;
}

HunchFieldScroller *
hunch_field_scroller_new (GtkWidget *widget)
{
  HunchFieldScroller *self = g_object_new (HUNCH_TYPE_FIELD_SCROLLER, NULL);

  self->widget = widget;
  self->ticker = (HunchTicker){ widget, glide, self };
  return self;
}

void
hunch_field_scroller_allocate (HunchFieldScroller *self, int width, int height)
{
  HunchFieldCamera *camera = &self->camera;
  gboolean resized = width != camera->axes[GTK_ORIENTATION_HORIZONTAL].view_length ||
                     height != camera->axes[GTK_ORIENTATION_VERTICAL].view_length;
  double old_scale = camera->scale;

  hunch_field_camera_set_view (camera, width, height, hunch_widget_get_screen_scale (self->widget));
  if ((resized || camera->scale != old_scale) && self->followed != HUNCH_NO_CELL)
    {
      hunch_field_camera_follow (camera, self->followed);
      hunch_field_camera_arrive (camera);
    }

  for (int i = 0; i < HUNCH_N_AXES; i++)
    update_adjustment (self, i);
}

const HunchFieldCamera *
hunch_field_scroller_get_camera (HunchFieldScroller *self)
{
  return &self->camera;
}

GtkAdjustment *
hunch_field_scroller_get_adjustment (HunchFieldScroller *self, GtkOrientation orientation)
{
  return self->adjustments[orientation];
}

void
hunch_field_scroller_set_adjustment (HunchFieldScroller *self,
                                     GtkOrientation orientation,
                                     GtkAdjustment *adjustment)
{
  drop_adjustment (self, orientation);
  if (adjustment == NULL)
    return;

  self->adjustments[orientation] = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
  show_move (self);
}

void
hunch_field_scroller_set_field (HunchFieldScroller *self, const HunchFieldSize *size, guint cell)
{
  graphene_point_t place;

  hunch_field_camera_set_field (&self->camera, size);
  place = hunch_field_camera_locate_cell (&self->camera, cell);

  /* One position of a field after another must not shift it under the pointer. */
  self->followed = cell;
  if (hunch_field_camera_find_cell (&self->camera, place.x, place.y) == cell)
    return;

  hunch_field_camera_follow (&self->camera, cell);
  hunch_field_camera_arrive (&self->camera);
}

void
hunch_field_scroller_follow (HunchFieldScroller *self, guint cell)
{
  const HunchCameraAxis *axes = self->camera.axes;
  double old_x = axes[GTK_ORIENTATION_HORIZONTAL].goal;
  double old_y = axes[GTK_ORIENTATION_VERTICAL].goal;

  self->followed = cell;
  if (cell != HUNCH_NO_CELL)
    hunch_field_camera_follow (&self->camera, cell);
  if (axes[GTK_ORIENTATION_HORIZONTAL].goal == old_x &&
      axes[GTK_ORIENTATION_VERTICAL].goal == old_y)
    return;

  if (!hunch_ticker_start (&self->ticker))
    hunch_field_camera_arrive (&self->camera);
  show_move (self);
}

void
hunch_field_scroller_scroll_to (HunchFieldScroller *self, double x_offset, double y_offset)
{
  self->followed = HUNCH_NO_CELL;
  hunch_field_camera_scroll (&self->camera, GTK_ORIENTATION_HORIZONTAL, x_offset);
  hunch_field_camera_scroll (&self->camera, GTK_ORIENTATION_VERTICAL, y_offset);
  show_move (self);
}

static void
set_zoom (HunchFieldScroller *self, double zoom, const graphene_point_t *anchor)
{
  self->followed = HUNCH_NO_CELL;
  hunch_field_camera_zoom (&self->camera, zoom, anchor);
  /* A scrollbar may come or go, which takes more than the widget's own allocation. */
  gtk_widget_queue_resize (self->widget);
  g_signal_emit (self, moved_signal, 0);
}

void
hunch_field_scroller_zoom_at (HunchFieldScroller *self,
                              double scale,
                              const graphene_point_t *anchor)
{
  scale = hunch_field_camera_limit_scale (&self->camera, scale);
  if (scale != self->camera.scale)
    set_zoom (self, scale, anchor);
}

void
hunch_field_scroller_zoom_around (HunchFieldScroller *self, double zoom, guint cell)
{
  graphene_point_t anchor = hunch_field_camera_locate_cell (&self->camera, cell);

  set_zoom (self, zoom, &anchor);
  hunch_field_scroller_follow (self, cell);
}
