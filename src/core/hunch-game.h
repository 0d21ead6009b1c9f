/* What both games share: a lifecycle, a clock and a place in the records. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef enum
{
  /* The player has not moved yet. */
  HUNCH_GAME_STATE_READY,
  HUNCH_GAME_STATE_PLAYING,
  HUNCH_GAME_STATE_WON,
  HUNCH_GAME_STATE_LOST,
} HunchGameState;

typedef enum
{
  HUNCH_ORIGIN_RANDOM,
  HUNCH_ORIGIN_PUZZLE,
  HUNCH_ORIGIN_DAILY,
  /* The player has met this layout before. */
  HUNCH_ORIGIN_RETRY,
} HunchOrigin;

#define HUNCH_TYPE_GAME_STATE (hunch_game_state_get_type ())
GType hunch_game_state_get_type (void);

/* Properties: state, over, paused, attended, clock-running, assisted.
 *
 * Signals:
 *   changed    anything that is shown or saved has changed, the passing of time apart
 *   finished   the game has been won or lost; once, after the last "changed" of that move
 */
#define HUNCH_TYPE_GAME (hunch_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchGame, hunch_game, HUNCH, GAME, GObject)

struct _HunchGameClass
{
  GObjectClass parent_class;

  void (*give_up) (HunchGame *self);
};

/* A UUID, by which the records count a game exactly once. */
const char *hunch_game_get_id (HunchGame *self);
void hunch_game_set_id (HunchGame *self, const char *id);

HunchOrigin hunch_game_get_origin (HunchGame *self);
void hunch_game_set_origin (HunchGame *self, HunchOrigin origin);

/* The day of a daily puzzle as YYYY-MM-DD, otherwise NULL. */
const char *hunch_game_get_day (HunchGame *self);
void hunch_game_set_day (HunchGame *self, const char *day);

HunchGameState hunch_game_get_state (HunchGame *self);
gboolean hunch_game_is_over (HunchGame *self);

/* Loses the game and shows the answer. */
void hunch_game_give_up (HunchGame *self);

/* A paused game takes no moves. */
gboolean hunch_game_get_paused (HunchGame *self);
void hunch_game_set_paused (HunchGame *self, gboolean paused);

/* The clock runs from the first move, while the game is attended (in view, in a window that has
 * the focus) and not paused. */
void hunch_game_set_attended (HunchGame *self, gboolean attended);
gboolean hunch_game_get_clock_running (HunchGame *self);
guint64 hunch_game_get_elapsed_ms (HunchGame *self);
void hunch_game_set_elapsed_ms (HunchGame *self, guint64 elapsed_ms);

/* Help that was free cannot be taken back. */
gboolean hunch_game_get_assisted (HunchGame *self);
void hunch_game_mark_assisted (HunchGame *self);

/* Neither assisted nor a retry. */
gboolean hunch_game_is_ranked (HunchGame *self);

/* For subclasses, at the end of each change: enters @state and tells the listeners. */
void hunch_game_commit (HunchGame *self, HunchGameState state);

G_END_DECLS
