/* A designed field as it is drawn in a level file, and the words for its terrain. */

#pragma once

#include "minehunter/rules/hunch-field.h"

G_BEGIN_DECLS

enum
{
  HUNCH_PLAN_COVERED = '.',
  HUNCH_PLAN_MINE = '*',
  HUNCH_PLAN_FLAGGED_MINE = 'F',
  HUNCH_PLAN_OPEN = 'o',
  HUNCH_PLAN_START = 'S',
  HUNCH_PLAN_GAP = '#',
};

/* By HunchGround, HunchLand and HunchSight. The lists end with NULL. */
#define HUNCH_GROUND_LETTERS ".#s=_H"
extern const char *const hunch_land_names[];
extern const char *const hunch_sight_names[];

typedef struct
{
  HunchField *field;
  guint first_cell;
  /* A HUNCH_PLAN_ letter for each cell. */
  char *letters;
} HunchFieldPlan;

/* Each line of @text is a row of the field, perhaps followed by a row of ground letters. Fails with
 * G_MARKUP_ERROR_INVALID_CONTENT unless the hunter can walk from every cell to every other. */
gboolean hunch_field_plan_read (HunchFieldPlan *self,
                                const char *text,
                                HunchTerrain terrain,
                                GError **error);
void hunch_field_plan_clear (HunchFieldPlan *self);

G_END_DECLS
