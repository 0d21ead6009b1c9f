#include "ui/minehunter/hunch-held-walk.h"

#include "ui/widgets/hunch-actions.h"

#include <gtk/gtk.h>

/* Longer than a deliberate tap. */
#define FIRST_REPEAT_MS 220
#define REPEAT_MS 100

typedef struct
{
  guint keyval;
  int dx;
  int dy;
} Arrow;

static const Arrow *
find_arrow (guint keyval)
{
  static const Arrow arrows[HUNCH_N_ARROWS] = {
    { GDK_KEY_Left, -1, 0 },
    { GDK_KEY_Right, 1, 0 },
    { GDK_KEY_Up, 0, -1 },
    { GDK_KEY_Down, 0, 1 },
  };

  for (guint i = 0; i < HUNCH_N_ARROWS; i++)
    if (arrows[i].keyval == keyval)
      return &arrows[i];

  return NULL;
}

static void step (HunchHeldWalk *self, guint next_in_ms);

static gboolean
repeat (gpointer data)
{
  HunchHeldWalk *self = data;

  self->source = 0;
  step (self, REPEAT_MS);
  return G_SOURCE_REMOVE;
}

static void
schedule (HunchHeldWalk *self, guint ms)
{
  /* After input, so that a release that is waiting its turn always comes first. */
  g_clear_handle_id (&self->source, g_source_remove);
  self->source = g_timeout_add_full (GDK_PRIORITY_EVENTS + 1, ms, repeat, self, NULL);
}

static void
step (HunchHeldWalk *self, guint next_in_ms)
{
  const Arrow *arrow = find_arrow (self->keyvals[self->n_held - 1]);
  guint from = hunch_minehunter_game_get_hunter (self->game);

  /* At the edge he stops, so that it is announced once. */
  g_clear_handle_id (&self->source, g_source_remove);
  hunch_actions_activate (self->actions, "walk", g_variant_new ("(ii)", arrow->dx, arrow->dy));
  if (self->n_held > 0 && hunch_minehunter_game_get_hunter (self->game) != from)
    schedule (self, next_in_ms);
}

gboolean
hunch_held_walk_press (HunchHeldWalk *self,
                       GActionMap *actions,
                       HunchMinehunterGame *game,
                       guint keyval)
{
  if (find_arrow (keyval) == NULL)
    return FALSE;

  for (guint i = 0; i < self->n_held; i++)
    if (self->keyvals[i] == keyval)
      return TRUE;

  self->actions = actions;
  g_set_object (&self->game, game);
  self->keyvals[self->n_held++] = keyval;
  step (self, FIRST_REPEAT_MS);
  return TRUE;
}

void
hunch_held_walk_release (HunchHeldWalk *self, guint keyval)
{
  guint n_kept = 0;

  for (guint i = 0; i < self->n_held; i++)
    if (self->keyvals[i] != keyval)
      self->keyvals[n_kept++] = self->keyvals[i];

  if (n_kept == 0)
    hunch_held_walk_stop (self);
  else if (n_kept < self->n_held)
    schedule (self, FIRST_REPEAT_MS);

  self->n_held = n_kept;
}

void
hunch_held_walk_stop (HunchHeldWalk *self)
{
  self->n_held = 0;
  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_object (&self->game);
}
