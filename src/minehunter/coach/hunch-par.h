/* How many steps a field should take: its par. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

/* The game of a player who forgets nothing, and always goes to the nearest cell that he has proven
 * to need a flag or to be safe and worth digging. On a designed field he finds all that logic can;
 * elsewhere he knows the rules for one clue and for two. When stuck he guesses, and is lucky. */
typedef struct
{
  /* Of HunchMineMove: the digs and flags, between which he takes the shortest route. */
  GArray *moves;
  guint n_steps;
} HunchModelWalk;

/* @start holds the cells that are open when he sets out from @hunter. */
HunchModelWalk *
hunch_model_walk_new (const HunchField *field, const HunchPosition *start, guint hunter);
void hunch_model_walk_free (HunchModelWalk *self);

typedef enum
{
  /* For a loss, an assisted game, and a last flag that was tried on cell after cell. */
  HUNCH_MEDAL_NONE,
  /* Within par, within half as much again, and any other win. */
  HUNCH_MEDAL_GOLD,
  HUNCH_MEDAL_SILVER,
  HUNCH_MEDAL_BRONZE,
} HunchMedal;

typedef struct
{
  guint n_steps;
  /* The model walk and a quarter more, for going back to read a number again. */
  guint par;
  HunchMedal medal;
} HunchWalkRating;

/* Whether it is a Hunt on an ordinary field, of which a cell was uncovered. */
gboolean hunch_walk_can_be_rated (HunchMinehunterGame *game);
/* The game must be over. */
HunchWalkRating hunch_walk_rate (HunchMinehunterGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchModelWalk, hunch_model_walk_free)

G_END_DECLS
