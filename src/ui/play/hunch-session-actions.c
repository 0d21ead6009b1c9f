#include "config.h"

#include "ui/play/hunch-session-actions.h"

#include "play/hunch-standing.h"
#include "records/formats/minesweeper/hunch-evf-writer.h"
#include "records/statistics/hunch-daily-text.h"
#include "ui/play/hunch-replay-saver.h"
#include "ui/widgets/hunch-actions.h"

#include <glib/gi18n.h>

static HunchGame *
game_of (gpointer view)
{
  return hunch_session_get_game (hunch_session_view_get_session (view));
}

static HunchReplay *
replay_of (gpointer view)
{
  return hunch_session_get_replay (hunch_session_view_get_session (view));
}

static void
pass_to_window (gpointer view, const char *action)
{
  gtk_widget_activate_action (view, action, "s",
                              hunch_game_kind_get_name (hunch_session_view_get_views (view)->kind));
}

static void
give_up_now (gpointer view)
{
  hunch_game_give_up (game_of (view));
}

static void
copy (gpointer view, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), text);
  hunch_narrator_report (hunch_session_view_get_narrator (view), _ ("Copied to the clipboard."));
}

/* Whoever steps wants to look. The slider, in contrast, lets a playback go on. */
static void
pause_playback (gpointer view)
{
  hunch_playback_set_playing (hunch_session_get_playback (hunch_session_view_get_session (view)),
                              FALSE);
}

static void
step_review (gpointer view, int by)
{
  pause_playback (view);
  hunch_replay_set_position (replay_of (view),
                             (gint64) hunch_replay_get_position (replay_of (view)) + by);
}

static void
jump_to_mistake (gpointer view, int direction)
{
  pause_playback (view);
  hunch_replay_set_position (replay_of (view),
                             hunch_replay_find_mistake (replay_of (view), direction));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  pass_to_window (view, "win.new-game");
}

static void
open_daily (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  pass_to_window (view, "win.daily");
}

static void
give_up (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_session_view_ask (view, &(HunchQuestion){
                                    .heading = _ ("Give Up?"),
                                    .body = _ ("The game under way will count as lost."),
                                    .accept_label = _ ("_Give Up"),
                                    .destructive = TRUE,
                                    .accepted = give_up_now,
                                });
}

static void
set_paused (GSimpleAction *action, GVariant *paused, gpointer view)
{
  hunch_game_set_paused (game_of (view), g_variant_get_boolean (paused));
}

static void
explain (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_session_ask_for_help (hunch_session_view_get_session (view), HUNCH_HELP_EXPLAIN);
}

static void
dismiss (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_session_dismiss (hunch_session_view_get_session (view));
}

static void
hide_tips (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_guide_dismiss (hunch_session_get_guide (hunch_session_view_get_session (view)));
}

static void
play_again (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_session_play_again (hunch_session_view_get_session (view));
}

/* The end of a course leads back to its page. */
static void
go_on (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  HunchSession *session = hunch_session_view_get_session (view);
  g_autoptr (HunchGame) next = hunch_level_run_dup_next (hunch_session_get_level_run (session));

  if (next != NULL)
    hunch_session_follow_with (session, next);
  else
    pass_to_window (view, "win.show-course");
}

static void
copy_code (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *code = hunch_session_share_code (hunch_session_view_get_session (view), &error);

  if (code != NULL)
    copy (view, code);
  else
    hunch_narrator_report (hunch_session_view_get_narrator (view), error->message);
}

static void
copy_result (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  HunchRecords *records = hunch_session_get_records (hunch_session_view_get_session (view));
  g_autofree char *result = hunch_daily_describe_result (
      game_of (view), hunch_standing_for_game (records, game_of (view)).streak);

  copy (view, result);
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_session_review (hunch_session_view_get_session (view));
}

static void
review_back (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  step_review (view, -1);
}

static void
review_forward (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  step_review (view, 1);
}

static void
review_to (GSimpleAction *action, GVariant *position, gpointer view)
{
  hunch_replay_set_position (replay_of (view), g_variant_get_uint32 (position));
}

static void
previous_mistake (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  jump_to_mistake (view, -1);
}

static void
next_mistake (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  jump_to_mistake (view, 1);
}

static void
play_back (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  HunchPlayback *playback = hunch_session_get_playback (hunch_session_view_get_session (view));

  hunch_playback_set_playing (playback, !hunch_playback_get_playing (playback));
}

static void
change_speed (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_playback_change_speed (hunch_session_get_playback (hunch_session_view_get_session (view)));
}

static void
save_replay (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_ask_to_save_replay (view);
}

static void
practice (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  hunch_session_practice (hunch_session_view_get_session (view));
}

void
hunch_session_actions_add (GActionMap *actions, HunchSessionView *view)
{
  static const GActionEntry entries[] = {
    { "copy-code", copy_code },
    { "copy-result", copy_result },
    { "daily", open_daily },
    { "dismiss", dismiss },
    { "explain", explain },
    { "give-up", give_up },
    { "hide-tips", hide_tips },
    { "new", new_game },
    { "next-level", go_on },
    { "next-mistake", next_mistake },
    { "pause", .state = "false", .change_state = set_paused },
    { "play-again", play_again },
    { "play-back", play_back },
    { "playback-speed", change_speed },
    { "practice", practice },
    { "previous-mistake", previous_mistake },
    { "review", review },
    { "review-back", review_back },
    { "review-forward", review_forward },
    { "review-to", review_to, "u" },
    { "save-replay", save_replay },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), view);
}

static void
update_review_actions (GActionMap *actions, HunchSession *session)
{
  HunchReplay *replay = hunch_session_get_replay (session);
  gboolean is_ready = replay != NULL && hunch_replay_get_ready (replay);
  gboolean can_play = is_ready && hunch_playback_is_possible (hunch_session_get_playback (session));
  guint position = is_ready ? hunch_replay_get_position (replay) : 0;
  const HunchActionCondition conditions[] = {
    { "next-mistake", is_ready && hunch_replay_find_mistake (replay, 1) >= 0 },
    { "play-back", can_play },
    { "playback-speed", can_play },
    { "previous-mistake", is_ready && hunch_replay_find_mistake (replay, -1) >= 0 },
    { "review-back", position > 0 },
    { "review-forward", is_ready && position + 1 < hunch_replay_get_n_positions (replay) },
    { "review-to", is_ready },
  };

  hunch_actions_enable (actions, conditions, G_N_ELEMENTS (conditions));
}

void
hunch_session_actions_update (GActionMap *actions, HunchSession *session)
{
  HunchMode mode = hunch_session_get_mode (session);
  gboolean is_open = mode == HUNCH_MODE_PLAYING || mode == HUNCH_MODE_PAUSED;
  gboolean has_ended = mode == HUNCH_MODE_ENDED;
  const HunchActionCondition conditions[] = {
    { "copy-result", has_ended && hunch_game_get_day (hunch_session_get_game (session)) != NULL },
    { "explain", hunch_session_can_help (session, HUNCH_HELP_EXPLAIN) },
    { "give-up", is_open },
    { "next-level",
      has_ended && hunch_session_get_level_run (session) != NULL &&
          hunch_game_get_state (hunch_session_get_game (session)) == HUNCH_GAME_STATE_WON },
    { "pause", is_open },
    { "play-again", has_ended },
    { "practice", hunch_session_can_practice (session) },
    { "review", hunch_session_can_review (session) },
    { "save-replay", hunch_evf_can_write (hunch_session_get_game (session)) },
  };

  hunch_actions_enable (actions, conditions, G_N_ELEMENTS (conditions));
  hunch_actions_set_checked (actions, "pause", mode == HUNCH_MODE_PAUSED);
  update_review_actions (actions, session);
}
