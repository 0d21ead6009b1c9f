#include "play/hunch-course-model.h"

#include "play/hunch-progress.h"
#include "records/formats/hunch-courses.h"

/* So many unfinished fields are open, so that nobody is stuck on one. */
#define N_OPEN_FIELDS 3

struct _HunchCourseModel
{
  GObject parent_instance;

  HunchRecords *records;
  const HunchCourse *course;
  GPtrArray *items;
  guint n_stars;
  HunchLevelItem *current;
};

enum
{
  PROP_STARS = 1,
  PROP_CURRENT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GType
get_item_type (GListModel *list)
{
  return HUNCH_TYPE_LEVEL_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  return HUNCH_COURSE_MODEL (list)->items->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  GPtrArray *items = HUNCH_COURSE_MODEL (list)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (HunchCourseModel,
                               hunch_course_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static HunchLevelItem *
find_current (HunchCourseModel *self)
{
  HunchLevelItem *current = NULL;

  for (guint i = 0; i < self->items->len; i++)
    {
      if (hunch_level_item_get_status (self->items->pdata[i]).under_way)
        return self->items->pdata[i];
      if (current == NULL || hunch_level_item_get_status (current).n_stars > 0)
        current = self->items->pdata[i];
    }

  return current;
}

static void
update (HunchCourseModel *self)
{
  g_autoptr (HunchProgress) progress = hunch_progress_read (self->records);
  g_autoptr (HunchGame) game =
      hunch_records_load_game (self->records, self->course->game_kind, HUNCH_ORIGIN_LEVEL);
  const char *under_way = game != NULL ? hunch_game_get_level (game) : NULL;
  HunchLevelItem *earlier_current = self->current;
  guint earlier_stars = self->n_stars;
  guint n_unfinished = 0;

  self->n_stars = 0;
  for (guint i = 0; i < self->items->len; i++)
    {
      const char *id = hunch_course_get_level (self->course, i)->id;
      HunchLevelStatus status = {
        .n_stars = hunch_progress_get_stars (progress, id),
        .under_way = g_strcmp0 (id, under_way) == 0,
      };

      n_unfinished += status.n_stars == 0;
      status.locked = self->course->id == HUNCH_COURSE_TRAIL && n_unfinished > N_OPEN_FIELDS &&
                      status.n_stars == 0 && !status.under_way;
      self->n_stars += status.n_stars;
      hunch_level_item_set_status (self->items->pdata[i], status);
    }

  self->current = find_current (self);
  if (self->n_stars != earlier_stars)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STARS]);
  if (self->current != earlier_current)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT]);
}

static void
hunch_course_model_finalize (GObject *object)
{
  HunchCourseModel *self = HUNCH_COURSE_MODEL (object);

  g_ptr_array_unref (self->items);
  g_object_unref (self->records);

  G_OBJECT_CLASS (hunch_course_model_parent_class)->finalize (object);
}

static void
hunch_course_model_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchCourseModel *self = HUNCH_COURSE_MODEL (object);

  if (prop_id == PROP_STARS)
    g_value_set_uint (value, self->n_stars);
  else
    g_value_set_object (value, self->current);
}

static void
hunch_course_model_class_init (HunchCourseModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = hunch_course_model_finalize;
  object_class->get_property = hunch_course_model_get_property;

  properties[PROP_STARS] = g_param_spec_uint ("stars", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_CURRENT] =
      g_param_spec_object ("current", NULL, NULL, HUNCH_TYPE_LEVEL_ITEM, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
hunch_course_model_init (HunchCourseModel *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
}

HunchCourseModel *
hunch_course_model_new (HunchRecords *records, HunchCourseId id)
{
  HunchCourseModel *self = g_object_new (HUNCH_TYPE_COURSE_MODEL, NULL);

  self->records = g_object_ref (records);
  self->course = hunch_course_get (id);
  for (guint i = 0; i < self->course->levels->len; i++)
    g_ptr_array_add (self->items, hunch_level_item_new (hunch_course_get_level (self->course, i)));

  g_signal_connect_object (records, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

const HunchCourse *
hunch_course_model_get_course (HunchCourseModel *self)
{
  return self->course;
}

guint
hunch_course_model_get_stars (HunchCourseModel *self)
{
  return self->n_stars;
}

HunchLevelItem *
hunch_course_model_get_current (HunchCourseModel *self)
{
  return self->current;
}

const HunchCourseLevel *
hunch_course_model_find_next (HunchCourseModel *self, const HunchCourseLevel *level)
{
  HunchLevelItem *next;

  if (level->index + 1 == self->items->len)
    return NULL;

  next = self->items->pdata[level->index + 1];
  return hunch_level_item_get_level (hunch_level_item_get_status (next).locked ? self->current
                                                                               : next);
}
