#include "config.h"

#include "ui/minehunter/hunch-minehunter-views.h"

#include "play/hunch-minehunter-coach.h"
#include "play/hunch-minehunter-replay.h"
#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/hunch-minehunter-board-view.h"
#include "ui/minehunter/hunch-minehunter-coach-text.h"
#include "ui/minehunter/hunch-minehunter-ending.h"
#include "ui/minehunter/hunch-minehunter-start.h"
#include "ui/minehunter/pixel/hunch-backdrop.h"

#include <glib/gi18n.h>

static void
describe_advice (HunchCoach *coach, HunchPassage *passage)
{
  guint step = hunch_coach_get_step (coach);

  passage->next_label = step == 1 ? _ ("Why?") : _ ("Next");
  passage->text = hunch_minehunter_describe_advice (
      hunch_minehunter_coach_get_advice (HUNCH_MINEHUNTER_COACH (coach)), step - 1);
}

static void
describe_review (HunchReplay *replay, HunchPassage *passage)
{
  const HunchMineReview *review =
      hunch_minehunter_replay_get_review (HUNCH_MINEHUNTER_REPLAY (replay));
  guint position = hunch_replay_get_position (replay);

  passage->title = hunch_minehunter_describe_review_headline (review);
  passage->text = position < review->n_steps
                      ? hunch_minehunter_describe_verdict (&review->steps[position])
                      : hunch_minehunter_describe_review_figures (review);
}

static HunchGame *
create_game (GtkWidget *start)
{
  HunchMinehunterSettings settings =
      hunch_minehunter_start_get_settings (HUNCH_MINEHUNTER_START (start));

  return HUNCH_GAME (hunch_minehunter_game_new (&settings, hunch_random_from_entropy ().state));
}

const HunchGameViews hunch_minehunter_views = {
  .kind = HUNCH_GAME_KIND_MINEHUNTER,
  .text = {
    .describe_move = hunch_minehunter_describe_move,
    .describe_refusal = hunch_minehunter_describe_refusal,
    .describe_advice = describe_advice,
    .describe_ending = hunch_minehunter_describe_ending,
    .describe_review = describe_review,
  },
  .get_backdrop_type = hunch_backdrop_get_type,
  .get_start_type = hunch_minehunter_start_get_type,
  .create_game = create_game,
  .get_board_type = hunch_minehunter_board_view_get_type,
  .get_ending_type = hunch_minehunter_ending_get_type,
  .graph_title = N_ ("Risk taken, move by move"),
};
