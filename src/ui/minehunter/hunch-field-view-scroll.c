/* A HunchFieldView's size, scrolling and zoom: its camera, tied to its adjustments. */

#include "ui/compat/hunch-scrolling.h"
#include "ui/minehunter/hunch-field-view-private.h"

/* The share of the view that a page of scrolling moves. */
#define PAGE_SHARE 0.9
#define NATURAL_CELL_SIDE 50

static void
on_scrolled (HunchFieldView *self, GtkAdjustment *adjustment)
{
  GtkOrientation orientation = adjustment == self->adjustments[GTK_ORIENTATION_HORIZONTAL]
                                   ? GTK_ORIENTATION_HORIZONTAL
                                   : GTK_ORIENTATION_VERTICAL;

  self->followed = HUNCH_NO_CELL;
  self->hover = HUNCH_NO_CELL;
  hunch_field_camera_scroll (&self->camera, orientation, gtk_adjustment_get_value (adjustment));
  hunch_scrolling_queue_allocate (GTK_WIDGET (self));
}

void
hunch_field_view_set_adjustment (HunchFieldView *self,
                                 GtkOrientation orientation,
                                 GtkAdjustment *adjustment)
{
  GtkAdjustment **slot = &self->adjustments[orientation];

  if (*slot != NULL)
    g_signal_handlers_disconnect_by_func (*slot, on_scrolled, self);
  g_clear_object (slot);
  if (adjustment == NULL)
    return;

  *slot = g_object_ref_sink (adjustment);
  g_signal_connect_swapped (adjustment, "value-changed", G_CALLBACK (on_scrolled), self);
  hunch_scrolling_queue_allocate (GTK_WIDGET (self));
}

static void
update_adjustment (HunchFieldView *self, GtkOrientation orientation)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];
  const HunchCameraAxis *axis = &self->camera.axes[orientation];
  int length = hunch_field_camera_get_length (&self->camera, orientation);

  if (adjustment == NULL)
    return;

  g_signal_handlers_block_by_func (adjustment, on_scrolled, self);
  gtk_adjustment_configure (adjustment, axis->offset, 0, MAX (length, axis->view_length),
                            HUNCH_TILE_SIZE * self->camera.scale, axis->view_length * PAGE_SHARE,
                            axis->view_length);
  g_signal_handlers_unblock_by_func (adjustment, on_scrolled, self);
}

void
hunch_field_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  *natural = HUNCH_FIELD_VIEW (widget)->camera.axes[orientation].n_cells * NATURAL_CELL_SIDE;
}

void
hunch_field_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (widget);
  HunchFieldCamera *camera = &self->camera;
  const HunchCameraAxis *across = &camera->axes[GTK_ORIENTATION_HORIZONTAL];
  const HunchCameraAxis *down = &camera->axes[GTK_ORIENTATION_VERTICAL];
  gboolean resized = width != across->view_length || height != down->view_length;
  int old_scale = camera->scale;
  GtkAllocation field;

  camera->overview = self->interactive && hunch_field_view_get_playable_game (self) == NULL;
  hunch_field_camera_set_view (camera, width, height, gtk_widget_get_scale_factor (widget));
  if ((resized || camera->scale != old_scale) && self->followed != HUNCH_NO_CELL)
    {
      hunch_field_camera_follow (camera, self->followed);
      hunch_field_camera_arrive (camera);
    }

  for (int i = 0; i < HUNCH_N_AXES; i++)
    update_adjustment (self, i);
  /* Buttons that came or went now would undo the layout that is under way. */
  hunch_field_view_update_cells_soon (self);

  field.x = hunch_field_camera_get_origin (camera, GTK_ORIENTATION_HORIZONTAL);
  field.y = hunch_field_camera_get_origin (camera, GTK_ORIENTATION_VERTICAL);
  field.width = across->n_cells * HUNCH_TILE_SIZE * camera->scale;
  field.height = down->n_cells * HUNCH_TILE_SIZE * camera->scale;
  gtk_widget_measure (GTK_WIDGET (self->cells), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_size_allocate (GTK_WIDGET (self->cells), &field, -1);
  gtk_widget_queue_draw (widget);
}

void
hunch_field_view_show_cell (HunchFieldView *self, guint cell)
{
  const HunchCameraAxis *axes = self->camera.axes;
  double old_x = axes[GTK_ORIENTATION_HORIZONTAL].goal;
  double old_y = axes[GTK_ORIENTATION_VERTICAL].goal;

  g_return_if_fail (self->game != NULL);

  self->followed = cell;
  hunch_field_camera_follow (&self->camera, cell);
  if (axes[GTK_ORIENTATION_HORIZONTAL].goal == old_x &&
      axes[GTK_ORIENTATION_VERTICAL].goal == old_y)
    return;

  self->hover = HUNCH_NO_CELL;
  if (hunch_field_view_is_animated (self))
    hunch_field_view_animate (self);
  else
    hunch_field_camera_arrive (&self->camera);
  hunch_scrolling_queue_allocate (GTK_WIDGET (self));
}

static void
set_zoom (HunchFieldView *self, int zoom, const graphene_point_t *anchor)
{
  self->followed = HUNCH_NO_CELL;
  self->hover = HUNCH_NO_CELL;
  hunch_field_camera_zoom (&self->camera, zoom, anchor);
  /* A scrollbar may come or go, which takes more than this widget's own allocation. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
hunch_field_view_zoom_at (HunchFieldView *self, int steps, const graphene_point_t *anchor)
{
  if (self->game != NULL && steps != 0)
    set_zoom (self, hunch_field_camera_step_scale (&self->camera, steps), anchor);
}

static void
zoom_around_hunter (HunchFieldView *self, int zoom)
{
  guint hunter = hunch_minehunter_game_get_hunter (self->game);
  graphene_point_t anchor = hunch_field_camera_locate_cell (&self->camera, hunter);

  set_zoom (self, zoom, &anchor);
  hunch_field_view_show_cell (self, hunter);
}

void
hunch_field_view_zoom (HunchFieldView *self, int steps)
{
  if (self->game != NULL)
    zoom_around_hunter (self, hunch_field_camera_step_scale (&self->camera, steps));
}

void
hunch_field_view_zoom_to_fit (HunchFieldView *self)
{
  if (self->game != NULL)
    zoom_around_hunter (self, HUNCH_ZOOM_TO_FIT);
}
