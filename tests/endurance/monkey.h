/* Types, clicks, drags and resizes at random. It aims at the widgets that are on show, so that it
 * gets somewhere. */

#pragma once

#include "core/hunch-random.h"
#include "sightings.h"

#define N_REMEMBERED 24
#define N_KINDS 1024

typedef struct
{
  HunchRandom random;
  /* Weak, so that a window goes when it is closed, as it would without the monkey. */
  HunchWindow *window;
  GtkWindow *top;
  /* Key presses, button presses, the moves of a drag and resizes. Releases are not counted. */
  guint n_events;
  /* The last of them in words, by their number modulo N_REMEMBERED. */
  char remembered[N_REMEMBERED][64];
  /* How often each kind of widget was aimed at, by a hash of its type and its action. */
  guint n_aims[N_KINDS];
  guint n_navigations;
  /* How many places it has been led to, and at which event it came to the last. */
  guint n_visits;
  guint arrival;
  guint n_rounds;
  Sightings sightings;
} Monkey;

/* Before there is an application. */
void monkey_choose_language (Monkey *self);
/* Chooses the options of both games, as if they were remembered from an earlier day. */
void monkey_choose_settings (Monkey *self);

/* Starts a game with those options, in place of whichever was saved, and plays a little. The first
 * time, it reviews one too. */
void monkey_begin_game (Monkey *self, const char *name);

/* Does one thing. The window may be closed by it. */
void monkey_act (Monkey *self);
