/* What both games share: a lifecycle, a clock, the times of the moves and a place in the records.
 */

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

/* The kind of sitting that a game belongs to. Each has a slot of its own in the records. */
typedef enum
{
  HUNCH_ORIGIN_FREE,
  HUNCH_ORIGIN_PUZZLE,
  HUNCH_ORIGIN_DAILY,
  HUNCH_ORIGIN_LEVEL,
  HUNCH_ORIGIN_MATCH,
  /* Another go from a position in a review. */
  HUNCH_ORIGIN_PRACTICE,
} HunchOrigin;

#define HUNCH_N_ORIGINS (HUNCH_ORIGIN_PRACTICE + 1)

/* A lesson is a game for each of its positions, and each hands this on to the next. */
typedef struct
{
  guint position;
  /* The wrong moves in the positions that are solved alone. */
  guint n_slips;
} HunchLessonPlace;

#define HUNCH_LEVEL_ID_SIZE 41

/* The time of a move from a version 1 save. */
#define HUNCH_NO_TIME G_MAXUINT64

#define HUNCH_TYPE_GAME_STATE (hunch_game_state_get_type ())
GType hunch_game_state_get_type (void);

/* Properties: state, over, paused, attended, clock-running, assisted, ranked.
 *
 * Signals, in the order in which they come, after the properties are up to date:
 *   gboolean proposed (gconstpointer move)   the player is about to make a move that the rules
 *       allow; TRUE holds it back, as a lesson does with a wrong one
 *   played (gconstpointer move, guint amount)   the player did something; each game says what
 *       its moves are, and what the amount counts
 *   changed    anything that is shown or saved has changed, the passing of time apart
 *   finished   the game has been won or lost; once
 *   refused (guint result)   instead of these: the rules refused, with the game's own result enum
 */
#define HUNCH_TYPE_GAME (hunch_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (HunchGame, hunch_game, HUNCH, GAME, GObject)

struct _HunchGameClass
{
  GObjectClass parent_class;

  void (*give_up) (HunchGame *self);
  /* A new game with the same layout, on which the first @n_moves moves have been played. */
  HunchGame *(*replay) (HunchGame *self, guint n_moves);
  /* Makes move number @index of @original, which has the same layout. */
  void (*repeat_move) (HunchGame *self, HunchGame *original, guint index);
};

/* A UUID, by which the records count a game exactly once. */
const char *hunch_game_get_id (HunchGame *self);
void hunch_game_set_id (HunchGame *self, const char *id);

HunchOrigin hunch_game_get_origin (HunchGame *self);
void hunch_game_set_origin (HunchGame *self, HunchOrigin origin);

/* The day of a daily puzzle as YYYY-MM-DD, otherwise NULL. */
const char *hunch_game_get_day (HunchGame *self);
void hunch_game_set_day (HunchGame *self, const char *day);

/* The ID of the level that is being played, otherwise NULL. */
const char *hunch_game_get_level (HunchGame *self);
/* Gives the game the origin of a level. */
void hunch_game_set_level (HunchGame *self, const char *id);
HunchLessonPlace hunch_game_get_lesson_place (HunchGame *self);
void hunch_game_set_lesson_place (HunchGame *self, HunchLessonPlace place);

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

/* The player has met this layout before. */
gboolean hunch_game_get_retry (HunchGame *self);
void hunch_game_mark_retry (HunchGame *self);

/* Neither assisted nor a retry. The player's word for a game that is not ranked is "Assisted". */
gboolean hunch_game_is_ranked (HunchGame *self);

/* The player has made no move, had no help, and got no further in a lesson. */
gboolean hunch_game_is_untouched (HunchGame *self);

guint hunch_game_get_n_moves (HunchGame *self);
/* What the clock showed at a move, in milliseconds, or HUNCH_NO_TIME. */
guint64 hunch_game_get_move_time (HunchGame *self, guint move);
/* For readers of stored games. */
void hunch_game_set_move_time (HunchGame *self, guint move, guint64 time_ms);

/* A new game as this one stood after its first @n_moves moves, with its clock at the last. */
HunchGame *hunch_game_replay (HunchGame *self, guint n_moves);
/* Takes such a replay of @original one move further. */
void hunch_game_repeat_next_move (HunchGame *self, HunchGame *original);

/* For subclasses: FALSE if a listener holds the move back. */
gboolean hunch_game_propose (HunchGame *self, gconstpointer move);

/* For subclasses: a move that is kept has been made, or taken back. */
void hunch_game_time_move (HunchGame *self);
void hunch_game_forget_move (HunchGame *self);

/* For subclasses, at the end of each change: enters @state and tells the listeners. */
void hunch_game_commit (HunchGame *self, HunchGameState state);
/* The same, with "played". */
void
hunch_game_commit_move (HunchGame *self, HunchGameState state, gconstpointer move, guint amount);
void hunch_game_refuse (HunchGame *self, guint result);

G_END_DECLS
