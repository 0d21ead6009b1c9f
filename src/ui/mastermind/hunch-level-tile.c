#include "config.h"

#include "ui/mastermind/hunch-level-tile.h"

#include "play/hunch-progress.h"
#include "records/statistics/hunch-game-label.h"
#include "ui/mastermind/hunch-turns-picture.h"
#include "ui/widgets/hunch-star-row.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

struct _HunchLevelTile
{
  GtkButton parent_instance;

  HunchTurnsPicture *picture;
  GtkLabel *title_label;
  GtkLabel *detail_label;
  GtkWidget *stars;
};

G_DEFINE_FINAL_TYPE (HunchLevelTile, hunch_level_tile, GTK_TYPE_BUTTON)

static void
show_status (HunchLevelTile *self, GParamSpec *pspec, HunchLevelItem *item)
{
  const HunchCourseLevel *level = hunch_level_item_get_level (item);
  HunchLevelStatus status = hunch_level_item_get_status (item);
  const char *rule =
      hunch_pin_rule_get_title (hunch_course_level_get_position (level, 0)->rows.rules.pin_rule);
  const char *detail = status.under_way ? _ ("Continue") : level->course->has_lessons ? NULL : rule;
  g_autofree char *stars = hunch_describe_stars (status.n_stars, HUNCH_MAX_STARS);
  g_autofree char *description = g_strjoin (", ", stars, detail, NULL);

  g_object_set (self->stars, "stars", status.n_stars, NULL);
  gtk_label_set_text (self->detail_label, detail != NULL ? detail : "");
  gtk_widget_set_visible (GTK_WIDGET (self->detail_label), detail != NULL);
  hunch_widget_set_css_class (GTK_WIDGET (self), "under-way", status.under_way);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
hunch_level_tile_class_init (HunchLevelTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (HUNCH_TYPE_STAR_ROW);
  g_type_ensure (HUNCH_TYPE_TURNS_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-level-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchLevelTile, picture);
  gtk_widget_class_bind_template_child (widget_class, HunchLevelTile, title_label);
  gtk_widget_class_bind_template_child (widget_class, HunchLevelTile, detail_label);
  gtk_widget_class_bind_template_child (widget_class, HunchLevelTile, stars);
}

static void
hunch_level_tile_init (HunchLevelTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
hunch_level_tile_new (HunchLevelItem *item)
{
  const HunchCourseLevel *level = hunch_level_item_get_level (item);
  const HunchGivenRows *rows = &hunch_course_level_get_position (level, 0)->rows;
  g_autofree char *title = hunch_course_level_dup_title (level);
  HunchLevelTile *self = g_object_new (HUNCH_TYPE_LEVEL_TILE, NULL);

  hunch_turns_picture_show (self->picture, &rows->rules, rows->turns, rows->n_turns);
  gtk_label_set_text (self->title_label, title);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", level->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.open-level");

  g_signal_connect_object (item, "notify", G_CALLBACK (show_status), self, G_CONNECT_SWAPPED);
  show_status (self, NULL, item);
  return GTK_WIDGET (self);
}
