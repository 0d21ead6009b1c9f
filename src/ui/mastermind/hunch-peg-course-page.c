#include "config.h"

#include "ui/mastermind/hunch-peg-course-page.h"

#include "mastermind/coach/hunch-logic-puzzle.h"
#include "play/hunch-course-model.h"
#include "play/hunch-extra-puzzle.h"
#include "ui/mastermind/hunch-level-tile.h"
#include "ui/mastermind/hunch-peg-table.h"
#include "ui/widgets/hunch-tile-grid.h"
#include "ui/widgets/hunch-wrap-box.h"

#include <glib/gi18n.h>

#define LESSONS 0

struct _HunchPegCoursePage
{
  AdwBin parent_instance;

  HunchRecords *records;
  HunchWorker *worker;
  HunchCourseModel *lessons;
  HunchCourseModel *puzzles;
  guint part;
  /* The tile that was opened last, or that of the level to play next, or else the first. */
  GtkWidget *tile_to_focus;

  GtkWidget *tabs;
  GtkLabel *text_label;
  GtkWidget *tiles;
  GtkWidget *extras;
};

static GParamSpec *part_property;

G_DEFINE_FINAL_TYPE (HunchPegCoursePage, hunch_peg_course_page, ADW_TYPE_BIN)

static const HunchChapter *
get_grade (HunchPegCoursePage *self, guint grade)
{
  return g_ptr_array_index (hunch_course_model_get_course (self->puzzles)->chapters, grade - 1);
}

static void
remember_tile (HunchPegCoursePage *self, GtkWidget *tile)
{
  self->tile_to_focus = tile;
}

static void
show_part (HunchPegCoursePage *self, guint part)
{
  HunchCourseModel *model = part == LESSONS ? self->lessons : self->puzzles;
  GtkWidget *tile;

  self->part = part;
  self->tile_to_focus = NULL;
  hunch_container_remove_all (HUNCH_CONTAINER (self->tiles));

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (model)); i++)
    {
      g_autoptr (HunchLevelItem) item = g_list_model_get_item (G_LIST_MODEL (model), i);

      if (part != LESSONS && hunch_level_item_get_level (item)->chapter != part - 1)
        continue;

      tile = hunch_level_tile_new (item);
      gtk_widget_set_parent (tile, self->tiles);
      g_signal_connect_swapped (tile, "clicked", G_CALLBACK (remember_tile), self);
      if (self->tile_to_focus == NULL || item == hunch_course_model_get_current (model))
        self->tile_to_focus = tile;
    }

  gtk_label_set_text (self->text_label, part == LESSONS
                                            ? _ ("Learn one kind of deduction at a time.")
                                            : _ (get_grade (self, part)->text));
  gtk_widget_set_visible (self->extras, part != LESSONS);
  g_object_notify_by_pspec (G_OBJECT (self), part_property);
}

/* The lessons come first, until they are done or the player has turned to the puzzles. */
static guint
choose_part (HunchPegCoursePage *self)
{
  HunchLevelStatus lesson =
      hunch_level_item_get_status (hunch_course_model_get_current (self->lessons));
  HunchLevelItem *puzzle = hunch_course_model_get_current (self->puzzles);
  gboolean has_turned = hunch_level_item_get_status (puzzle).under_way ||
                        hunch_course_model_get_stars (self->puzzles) > 0;

  if (lesson.under_way || (lesson.n_stars == 0 && !has_turned))
    return LESSONS;

  return hunch_level_item_get_level (puzzle)->chapter + 1;
}

static void
open_game (gpointer self, gpointer result)
{
  g_autoptr (HunchGame) game = result;

  hunch_records_track (HUNCH_PEG_COURSE_PAGE (self)->records, game);
  gtk_widget_activate_action (self, "win.continue", "(su)",
                              hunch_game_kind_get_name (HUNCH_GAME_KIND_MASTERMIND),
                              HUNCH_ORIGIN_LEVEL);
}

static void
open_extra (GtkWidget *widget, const char *action_name, GVariant *rule)
{
  HunchPegCoursePage *self = HUNCH_PEG_COURSE_PAGE (widget);
  HunchPuzzleOrder order = { self->part, g_variant_get_uint32 (rule) };
  HunchGame *game;

  g_return_if_fail (self->part != LESSONS && order.pin_rule <= HUNCH_PIN_RULE_CLASSIC);

  game = hunch_extra_puzzle_load (self->records, order);
  if (game != NULL)
    open_game (self, game);
  else
    hunch_extra_puzzle_make (self->worker, order, open_game, self);
}

static gboolean
hunch_peg_course_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (HUNCH_PEG_COURSE_PAGE (widget)->tile_to_focus);
}

static gboolean
hunch_peg_course_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), direction);
}

/* A puzzle that comes after the player has gone elsewhere would pull them back. */
static void
hunch_peg_course_page_unmap (GtkWidget *widget)
{
  hunch_worker_cancel (HUNCH_PEG_COURSE_PAGE (widget)->worker);

  GTK_WIDGET_CLASS (hunch_peg_course_page_parent_class)->unmap (widget);
}

static void
hunch_peg_course_page_finalize (GObject *object)
{
  HunchPegCoursePage *self = HUNCH_PEG_COURSE_PAGE (object);

  g_object_unref (self->worker);
  g_object_unref (self->lessons);
  g_object_unref (self->puzzles);
  g_object_unref (self->records);

  G_OBJECT_CLASS (hunch_peg_course_page_parent_class)->finalize (object);
}

static void
hunch_peg_course_page_get_property (GObject *object,
                                    guint prop_id,
                                    GValue *value,
                                    GParamSpec *pspec)
{
  g_value_set_uint (value, HUNCH_PEG_COURSE_PAGE (object)->part);
}

static void
hunch_peg_course_page_set_property (GObject *object,
                                    guint prop_id,
                                    const GValue *value,
                                    GParamSpec *pspec)
{
  show_part (HUNCH_PEG_COURSE_PAGE (object), g_value_get_uint (value));
}

static void
hunch_peg_course_page_class_init (HunchPegCoursePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = hunch_peg_course_page_finalize;
  object_class->get_property = hunch_peg_course_page_get_property;
  object_class->set_property = hunch_peg_course_page_set_property;
  widget_class->focus = hunch_peg_course_page_focus;
  widget_class->grab_focus = hunch_peg_course_page_grab_focus;
  widget_class->unmap = hunch_peg_course_page_unmap;

  part_property =
      g_param_spec_uint ("part", NULL, NULL, LESSONS, HUNCH_N_LOGIC_GRADES, LESSONS,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, part_property);

  gtk_widget_class_install_property_action (widget_class, "course.part", "part");
  gtk_widget_class_install_action (widget_class, "course.extra", "u", open_extra);

  g_type_ensure (HUNCH_TYPE_PEG_TABLE);
  g_type_ensure (HUNCH_TYPE_TILE_GRID);
  g_type_ensure (HUNCH_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH
                                               "/ui/mastermind/hunch-peg-course-page.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPegCoursePage, tabs);
  gtk_widget_class_bind_template_child (widget_class, HunchPegCoursePage, text_label);
  gtk_widget_class_bind_template_child (widget_class, HunchPegCoursePage, tiles);
  gtk_widget_class_bind_template_child (widget_class, HunchPegCoursePage, extras);
}

static void
hunch_peg_course_page_init (HunchPegCoursePage *self)
{
  self->worker = hunch_worker_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
hunch_peg_course_page_new (HunchRecords *records)
{
  HunchPegCoursePage *self = g_object_new (HUNCH_TYPE_PEG_COURSE_PAGE, NULL);

  self->records = g_object_ref (records);
  self->lessons = hunch_course_model_new (records, HUNCH_COURSE_MASTERMIND_LESSONS);
  self->puzzles = hunch_course_model_new (records, HUNCH_COURSE_LOGIC);
  show_part (self, choose_part (self));

  for (guint part = LESSONS; part <= HUNCH_N_LOGIC_GRADES; part++)
    {
      GtkWidget *tab = gtk_toggle_button_new_with_label (
          part == LESSONS ? _ ("Lessons") : _ (get_grade (self, part)->title));

      gtk_widget_add_css_class (tab, "on-cloth");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (tab), "u", part);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (tab), "course.part");
      gtk_widget_set_parent (tab, self->tabs);
    }

  return GTK_WIDGET (self);
}
