/* A level and how far the player has got with it, for a course's page. */

#pragma once

#include "records/formats/hunch-course.h"

G_BEGIN_DECLS

/* Properties, read-only: id, title, number (from 1), stars, locked, under-way. */
#define HUNCH_TYPE_LEVEL_ITEM (hunch_level_item_get_type ())
G_DECLARE_FINAL_TYPE (HunchLevelItem, hunch_level_item, HUNCH, LEVEL_ITEM, GObject)

typedef struct
{
  guint n_stars;
  gboolean locked;
  /* Its game is the one that was last played of all levels, and has not ended. */
  gboolean under_way;
} HunchLevelStatus;

HunchLevelItem *hunch_level_item_new (const HunchCourseLevel *level);

const HunchCourseLevel *hunch_level_item_get_level (HunchLevelItem *self);
HunchLevelStatus hunch_level_item_get_status (HunchLevelItem *self);
void hunch_level_item_set_status (HunchLevelItem *self, HunchLevelStatus status);

G_END_DECLS
