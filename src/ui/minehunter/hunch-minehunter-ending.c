#include "ui/minehunter/hunch-minehunter-ending.h"

#include "ui/minehunter/hunch-sweep-figures.h"
#include "ui/minehunter/hunch-walk-ending.h"

struct _HunchMinehunterEnding
{
  HunchSessionView parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchMinehunterEnding, hunch_minehunter_ending, HUNCH_TYPE_SESSION_VIEW)

static void
hunch_minehunter_ending_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchMinehunterGame *game = HUNCH_MINEHUNTER_GAME (hunch_session_get_game (session));

  hunch_session_view_fill_slot (view, ADW_BIN (view),
                                hunch_minehunter_game_get_rules (game)->flags_win
                                    ? hunch_walk_ending_get_type
                                    : hunch_sweep_figures_get_type);
}

static void
hunch_minehunter_ending_class_init (HunchMinehunterEndingClass *klass)
{
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_minehunter_ending_show_session;
}

static void
hunch_minehunter_ending_init (HunchMinehunterEnding *self)
{
}
