/* The hunter as he is seen: he runs after the game's hunter, who never waits for him. */

#pragma once

#include "minehunter/rules/hunch-field.h"
#include "ui/minehunter/pixel/hunch-sprites.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_ACT_NONE,
  HUNCH_ACT_DIG,
  HUNCH_ACT_SPARKLE,
  HUNCH_ACT_EXPLODE,
  HUNCH_ACT_CHEER,
} HunchAct;

/* Places are in art pixels from the field's first cell, and times in seconds. */
typedef struct
{
  double x;
  double y;
  GdkRectangle goal;
  /* A designed field, whose routes he keeps to, or NULL. Then he heads for the next cell first. */
  const HunchField *field;
  GdkRectangle next;
  double speed;
  HunchFacing facing;
  double time_walked;

  HunchAct act;
  GdkRectangle act_place;
  double time_acted;
} HunchFieldActor;

/* Stands still on the cell, doing nothing. */
void hunch_field_actor_place (HunchFieldActor *self, guint column, guint row);
/* However far it is, he is there in a moment. */
void hunch_field_actor_walk (HunchFieldActor *self, guint column, guint row);
/* Takes the place of any earlier act. The cell need not be his own. */
void hunch_field_actor_act (HunchFieldActor *self, HunchAct act, guint column, guint row);

void hunch_field_actor_advance (HunchFieldActor *self, double seconds);
gboolean hunch_field_actor_is_walking (const HunchFieldActor *self);
/* Walking or acting. */
gboolean hunch_field_actor_is_busy (const HunchFieldActor *self);

HunchSprite hunch_field_actor_get_pose (const HunchFieldActor *self);
/* FALSE if no effect shows at the act's place just now. */
gboolean hunch_field_actor_get_effect (const HunchFieldActor *self, HunchSprite *effect);

G_END_DECLS
