#include "config.h"

#include "ui/minehunter/hunch-minehunter-views.h"

#include "ui/minehunter/hunch-loss-buttons.h"
#include "ui/minehunter/hunch-minehunter-banner.h"
#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/hunch-minehunter-board-view.h"
#include "ui/minehunter/hunch-minehunter-ending.h"
#include "ui/minehunter/hunch-minehunter-guide.h"
#include "ui/minehunter/hunch-minehunter-narration.h"
#include "ui/minehunter/hunch-minehunter-start.h"
#include "ui/minehunter/hunch-odds-legend.h"
#include "ui/minehunter/hunch-trail-page.h"
#include "ui/minehunter/hunch-walk-ending.h"
#include "ui/minehunter/pixel/hunch-backdrop.h"
#include "ui/minehunter/pixel/hunch-pixel-star-row.h"

#include <glib/gi18n.h>

static HunchGame *
create_game (GtkWidget *start)
{
  HunchMinehunterSettings settings =
      hunch_minehunter_start_get_settings (HUNCH_MINEHUNTER_START (start));

  return HUNCH_GAME (hunch_minehunter_game_new (&settings, hunch_random_from_entropy ().state));
}

static void
suit_backdrop (GtkWidget *backdrop, HunchGame *game)
{
  const HunchTerrain *terrain = hunch_minehunter_game_get_terrain (HUNCH_MINEHUNTER_GAME (game));

  hunch_backdrop_set_land (HUNCH_BACKDROP (backdrop),
                           terrain != NULL ? terrain->land : HUNCH_LAND_MEADOW);
}

const HunchGameViews hunch_minehunter_views = {
  .kind = HUNCH_GAME_KIND_MINEHUNTER,
  .text = {
    .describe_move = hunch_minehunter_describe_move,
    .describe_refusal = hunch_minehunter_describe_refusal,
    .describe_advice = hunch_minehunter_narrate_advice,
    .describe_ending = hunch_walk_describe_ending,
    .describe_review = hunch_minehunter_narrate_review,
    .describe_verdict = hunch_minehunter_narrate_verdict,
  },
  .get_backdrop_type = hunch_backdrop_get_type,
  .get_start_type = hunch_minehunter_start_get_type,
  .create_game = create_game,
  .suit_backdrop = suit_backdrop,
  .new_course_page = hunch_trail_page_new,
  .course_title = N_ ("Trail and Lessons"),
  .get_star_row_type = hunch_pixel_star_row_get_type,
  .get_board_type = hunch_minehunter_board_view_get_type,
  .get_coach_type = hunch_odds_legend_get_type,
  .get_banner_type = hunch_minehunter_banner_get_type,
  .get_resting_type = hunch_minehunter_guide_get_type,
  .get_ending_buttons_type = hunch_loss_buttons_get_type,
  .get_ending_type = hunch_minehunter_ending_get_type,
  .graph_title = N_ ("Risk taken, move by move"),
};
