/* Watches the application from the side, and counts what the monkey has really reached. */

#pragma once

#include "ui/play/hunch-game-page.h"
#include "ui/shell/hunch-window.h"

typedef enum
{
  BUSY_DRAGGING,
  BUSY_ANIMATING,
  BUSY_SOLVING,
  N_BUSY_STATES
} BusyState;

#define N_INTERRUPTIONS 3
#define INTERRUPTION_QUIT 2

typedef struct
{
  const char *key;
  const char *action;
} Interruption;

/* New game, back and quit. */
extern const Interruption interruptions[N_INTERRUPTIONS];

#define MAX_WATCHED_WIDGETS 96

typedef struct
{
  char type_name[48];
  /* A page, a dialog or the like, and not a part of one. */
  gboolean is_screen;
  guint n_seen;
} WatchedWidget;

enum
{
  SIGHT_PLAYING,
  SIGHT_PAUSED,
  SIGHT_DROP,
  SIGHT_ADVICE,
  SIGHT_WON,
  SIGHT_LOST,
  SIGHT_REVIEW,
  N_GAME_SIGHTS
};

typedef struct
{
  /* Of keys and buttons, in any window. */
  guint n_presses;
  WatchedWidget widgets[MAX_WATCHED_WIDGETS];
  guint n_widgets;
  guint mastermind[N_GAME_SIGHTS];
  guint minehunter[N_GAME_SIGHTS];
  /* By the state in which each reached the window. */
  guint interruptions[N_BUSY_STATES][N_INTERRUPTIONS];
} Sightings;

/* Every widget that has a template is to be looked for, so that no new one is forgotten. */
void sightings_init (Sightings *self);
/* Counts into @self for as long as the process lives. */
void sightings_watch (Sightings *self, HunchWindow *window);
gboolean sightings_is_busy (BusyState state);
gboolean sightings_lack_review (HunchGamePage *page);
/* For one that does not come as a key. */
void sightings_count_interruption (guint index);

/* Every page and dialog, and in each game a move, the coach, an ending and a review. */
gboolean sightings_cover_every_screen (const Sightings *self);
/* Nothing at all has a count of 0. */
gboolean sightings_are_complete (const Sightings *self);
void sightings_report (const Sightings *self);
