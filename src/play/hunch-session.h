/* One sitting at one game: its mode, its coach and review, its ranking and its place in the
 * records. */

#pragma once

#include "play/hunch-coach.h"
#include "play/hunch-guide.h"
#include "play/hunch-level-run.h"
#include "play/hunch-match.h"
#include "play/hunch-playback.h"
#include "play/hunch-practice.h"
#include "records/store/hunch-records.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_MODE_PLAYING,
  HUNCH_MODE_PAUSED,
  HUNCH_MODE_ENDED,
  HUNCH_MODE_REVIEWING,
} HunchMode;

#define HUNCH_TYPE_MODE (hunch_mode_get_type ())
GType hunch_mode_get_type (void);

/* Properties, read-only:
 *   game, coach, guide, worker, mode
 *   replay       while reviewing, otherwise NULL
 *   playback     of that replay
 *   player       whose game it is, if a file says so; otherwise empty
 *   has-review   there is a replay, and it is ready
 *   practice     if this is a go at a mistake, otherwise NULL
 *   shown-game   what the board shows: the game, a position of the replay, or the playback's
 *   covered      the board must not be seen, as the clock is stopped
 *
 * Signals:
 *   help-questioned   the help that was asked for waits for hunch_session_confirm_help()
 *   followed (HunchGame *)   the player wants that game next
 *   practice-wanted (HunchPractice *)   the player wants that go at a mistake
 *   closed   there is nothing left to show
 */
#define HUNCH_TYPE_SESSION (hunch_session_get_type ())
G_DECLARE_FINAL_TYPE (HunchSession, hunch_session, HUNCH, SESSION, GObject)

/* Plays @game, and saves it in its slot from now on. */
HunchSession *hunch_session_new (HunchRecords *records, HunchGame *game);
/* These two are never saved. The first only reviews a finished game. */
HunchSession *hunch_session_new_for_review (HunchRecords *records, HunchGame *game);
HunchSession *hunch_session_new_for_practice (HunchRecords *records, HunchPractice *practice);

/* A new reference to the free game under way, or else the puzzle, or NULL. */
HunchGame *hunch_session_find_game_to_continue (HunchRecords *records, HunchGameKind kind);
/* A new reference to what the player gets for a game that was read from a text: that game, or for
 * a shared daily puzzle, the player's own go at its day. */
HunchGame *hunch_session_find_game_for_shared (HunchRecords *records, HunchGame *shared);

/* A new reference to the game that would count as lost if @game were played, or NULL. */
HunchGame *hunch_session_find_displaced_game (HunchRecords *records, HunchGame *game);

HunchRecords *hunch_session_get_records (HunchSession *self);
HunchGame *hunch_session_get_game (HunchSession *self);
HunchGameKind hunch_session_get_kind (HunchSession *self);
HunchGame *hunch_session_get_shown_game (HunchSession *self);
HunchMode hunch_session_get_mode (HunchSession *self);
gboolean hunch_session_get_covered (HunchSession *self);
/* Whether the game is in a slot of the records. */
gboolean hunch_session_is_saved (HunchSession *self);
HunchCoach *hunch_session_get_coach (HunchSession *self);
HunchGuide *hunch_session_get_guide (HunchSession *self);
/* NULL unless the game is a round of one. */
HunchMatch *hunch_session_get_match (HunchSession *self);
HunchWorker *hunch_session_get_worker (HunchSession *self);
HunchReplay *hunch_session_get_replay (HunchSession *self);
HunchPlayback *hunch_session_get_playback (HunchSession *self);
gboolean hunch_session_is_playing_back (HunchSession *self);
HunchPractice *hunch_session_get_practice (HunchSession *self);
/* NULL unless the game is a built-in level. */
HunchLevelRun *hunch_session_get_level_run (HunchSession *self);

/* @player is plain text, or NULL. */
void hunch_session_set_player (HunchSession *self, const char *player);

/* Whether the game is in view, in a window that has the focus. Only then does its clock run. */
void hunch_session_set_attended (HunchSession *self, gboolean attended);

gboolean hunch_session_can_help (HunchSession *self, HunchHelp help);
/* Help makes the game Assisted, unless it is paid for in points. A ranked daily asks first. */
void hunch_session_ask_for_help (HunchSession *self, HunchHelp help);
void hunch_session_confirm_help (HunchSession *self);

/* A lesson has no review, as each move has had its answer. */
gboolean hunch_session_can_review (HunchSession *self);
void hunch_session_review (HunchSession *self);
/* Whether the review or the coach is open, or a job is running. */
gboolean hunch_session_can_dismiss (HunchSession *self);
void hunch_session_dismiss (HunchSession *self);

/* The code of the game's layout, which the player then counts as having met. */
char *hunch_session_share_code (HunchSession *self, GError **error);

void hunch_session_follow_with (HunchSession *self, HunchGame *game);
/* Follows with a free game that has the same settings, or with another try at a level. */
void hunch_session_play_again (HunchSession *self);
/* At a mistake in the review, or again in a go at one. */
gboolean hunch_session_can_practice (HunchSession *self);
void hunch_session_practice (HunchSession *self);

G_END_DECLS
