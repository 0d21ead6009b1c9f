#include "play/hunch-level-item.h"

#include "play/hunch-progress.h"

struct _HunchLevelItem
{
  GObject parent_instance;

  const HunchCourseLevel *level;
  HunchLevelStatus status;
};

enum
{
  PROP_ID = 1,
  PROP_TITLE,
  PROP_NUMBER,
  PROP_STARS,
  PROP_LOCKED,
  PROP_UNDER_WAY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (HunchLevelItem, hunch_level_item, G_TYPE_OBJECT)

static void
hunch_level_item_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchLevelItem *self = HUNCH_LEVEL_ITEM (object);

  switch (prop_id)
    {
    case PROP_ID:
      g_value_set_string (value, self->level->id);
      break;
    case PROP_TITLE:
      g_value_take_string (value, hunch_course_level_dup_title (self->level));
      break;
    case PROP_NUMBER:
      g_value_set_uint (value, self->level->index + 1);
      break;
    case PROP_STARS:
      g_value_set_uint (value, self->status.n_stars);
      break;
    case PROP_LOCKED:
      g_value_set_boolean (value, self->status.locked);
      break;
    case PROP_UNDER_WAY:
      g_value_set_boolean (value, self->status.under_way);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_level_item_class_init (HunchLevelItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = hunch_level_item_get_property;

  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_NUMBER] = g_param_spec_uint ("number", NULL, NULL, 1, G_MAXUINT, 1, flags);
  properties[PROP_STARS] = g_param_spec_uint ("stars", NULL, NULL, 0, HUNCH_MAX_STARS, 0, flags);
  properties[PROP_LOCKED] = g_param_spec_boolean ("locked", NULL, NULL, FALSE, flags);
  properties[PROP_UNDER_WAY] = g_param_spec_boolean ("under-way", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
hunch_level_item_init (HunchLevelItem *self)
{
}

HunchLevelItem *
hunch_level_item_new (const HunchCourseLevel *level)
{
  HunchLevelItem *self = g_object_new (HUNCH_TYPE_LEVEL_ITEM, NULL);

  self->level = level;
  return self;
}

const HunchCourseLevel *
hunch_level_item_get_level (HunchLevelItem *self)
{
  return self->level;
}

HunchLevelStatus
hunch_level_item_get_status (HunchLevelItem *self)
{
  return self->status;
}

void
hunch_level_item_set_status (HunchLevelItem *self, HunchLevelStatus status)
{
  HunchLevelStatus before = self->status;

  self->status = status;
  if (status.n_stars != before.n_stars)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STARS]);
  if (status.locked != before.locked)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOCKED]);
  if (status.under_way != before.under_way)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_UNDER_WAY]);
}
