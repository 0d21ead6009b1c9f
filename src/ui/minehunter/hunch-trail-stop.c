#include "config.h"

#include "ui/minehunter/hunch-trail-stop.h"

#include "play/hunch-progress.h"
#include "ui/minehunter/pixel/hunch-pixel-label.h"
#include "ui/minehunter/pixel/hunch-pixel-star-row.h"
#include "ui/minehunter/pixel/hunch-sheet.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

struct _HunchTrailStop
{
  GtkButton parent_instance;

  HunchLevelItem *item;

  HunchPixelLabel *number_label;
  GtkWidget *star_row;
  GtkLabel *title_label;
};

G_DEFINE_FINAL_TYPE (HunchTrailStop, hunch_trail_stop, GTK_TYPE_BUTTON)

static void
show_status (HunchTrailStop *self)
{
  HunchLevelStatus status = hunch_level_item_get_status (self->item);
  g_autofree char *stars = hunch_describe_stars (status.n_stars, HUNCH_MAX_STARS);

  gtk_widget_set_sensitive (GTK_WIDGET (self), !status.locked);
  gtk_widget_set_opacity (GTK_WIDGET (self->number_label), !status.locked);
  gtk_widget_set_opacity (self->star_row, !status.locked);
  g_object_set (self->star_row, "stars", status.n_stars, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  /* Translators: a field of the trail that is not open yet. */
                                  status.locked ? _ ("Locked") : stars, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
hunch_trail_stop_clicked (GtkButton *button)
{
  gtk_widget_activate_action (GTK_WIDGET (button), "win.open-level", "s",
                              hunch_level_item_get_level (HUNCH_TRAIL_STOP (button)->item)->id);
}

static void
hunch_trail_stop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchLevelStatus status = hunch_level_item_get_status (HUNCH_TRAIL_STOP (widget)->item);
  const char *unlocked = status.n_stars > 0 ? "done" : "open";
  const HunchPicture *marker = hunch_picture_find ("stop-%s", status.locked ? "locked" : unlocked);
  HunchBrush brush =
      hunch_brush_for_widget (widget, snapshot, hunch_art_theme_for_field (), HUNCH_MAP_SCALE);
  int margin = gtk_widget_get_width (widget) - hunch_picture_get_width (marker) * HUNCH_MAP_SCALE;

  hunch_brush_stamp (&brush, marker, margin / 2, 0);
  cairo_destroy (brush.cr);

  GTK_WIDGET_CLASS (hunch_trail_stop_parent_class)->snapshot (widget, snapshot);
}

static void
hunch_trail_stop_finalize (GObject *object)
{
  g_object_unref (HUNCH_TRAIL_STOP (object)->item);

  G_OBJECT_CLASS (hunch_trail_stop_parent_class)->finalize (object);
}

static void
hunch_trail_stop_class_init (HunchTrailStopClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hunch_trail_stop_finalize;
  widget_class->snapshot = hunch_trail_stop_snapshot;
  GTK_BUTTON_CLASS (klass)->clicked = hunch_trail_stop_clicked;

  g_type_ensure (HUNCH_TYPE_PIXEL_LABEL);
  g_type_ensure (HUNCH_TYPE_PIXEL_STAR_ROW);
  gtk_widget_class_set_css_name (widget_class, "trailstop");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/minehunter/hunch-trail-stop.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchTrailStop, number_label);
  gtk_widget_class_bind_template_child (widget_class, HunchTrailStop, star_row);
  gtk_widget_class_bind_template_child (widget_class, HunchTrailStop, title_label);
}

static void
hunch_trail_stop_init (HunchTrailStop *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  hunch_art_theme_watch (GTK_WIDGET (self));
}

GtkWidget *
hunch_trail_stop_new (HunchLevelItem *item)
{
  HunchTrailStop *self = g_object_new (HUNCH_TYPE_TRAIL_STOP, NULL);
  const HunchCourseLevel *level = hunch_level_item_get_level (item);
  g_autofree char *number = g_strdup_printf ("%u", level->index + 1);
  g_autofree char *title = hunch_course_level_dup_title (level);

  self->item = g_object_ref (item);
  hunch_pixel_label_set_text (self->number_label, number);
  gtk_label_set_text (self->title_label, title);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), title);

  g_signal_connect_object (item, "notify", G_CALLBACK (show_status), self, G_CONNECT_SWAPPED);
  show_status (self);
  return GTK_WIDGET (self);
}
