#include "config.h"

#include "ui/minehunter/hunch-walk-ending.h"

#include "minehunter/coach/hunch-missed-deduction.h"
#include "minehunter/coach/hunch-par.h"
#include "ui/feedback/hunch-level-text.h"
#include "ui/minehunter/hunch-deduction-text.h"
#include "ui/minehunter/hunch-field-notes-text.h"
#include "ui/minehunter/hunch-minehunter-board-text.h"
#include "ui/minehunter/hunch-minehunter-coach-text.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"

#include <glib/gi18n.h>

#define MEDAL_SCALE 3

struct _HunchWalkEnding
{
  HunchSessionView parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchWalkEnding, hunch_walk_ending, HUNCH_TYPE_SESSION_VIEW)

static HunchMinehunterGame *
game_of (HunchSession *session)
{
  return HUNCH_MINEHUNTER_GAME (hunch_session_get_game (session));
}

/* Par is for the whole field, so it says nothing of a walk that was cut short. */
static gboolean
is_rated (HunchMinehunterGame *game)
{
  return hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_WON &&
         hunch_walk_can_be_rated (game);
}

static char *
describe_walk (HunchMinehunterGame *game)
{
  const char *medals[] = {
    [HUNCH_MEDAL_NONE] = NULL,
    [HUNCH_MEDAL_GOLD] = _ ("Gold medal"),
    [HUNCH_MEDAL_SILVER] = _ ("Silver medal"),
    [HUNCH_MEDAL_BRONZE] = _ ("Bronze medal"),
  };
  HunchWalkRating rating = hunch_walk_rate (game);
  g_autofree char *steps = hunch_describe_steps (rating.n_steps, rating.par);

  if (hunch_minehunter_game_was_probed (game))
    medals[HUNCH_MEDAL_NONE] =
        _ ("Trying the last flag cell by cell earns no medal or best score.");

  return g_strjoin ("\n", steps, medals[rating.medal], NULL);
}

/* A supposition takes more steps to tell than an ending has room for. */
static char *
describe_miss (const HunchMineReviewStep *step)
{
  g_autofree char *verdict = hunch_minehunter_describe_verdict (step);
  GString *text = g_string_new (verdict);

  if (step->deduction != NULL && step->deduction->trial == NULL)
    hunch_deduction_tell (step->deduction, hunch_deduction_count_steps (step->deduction) - 2, text);

  return g_string_free (text, FALSE);
}

void
hunch_walk_describe_ending (HunchSession *session, HunchPassage *passage)
{
  g_autoptr (HunchMissedDeduction) missed = hunch_missed_deduction_find (game_of (session));
  g_autofree char *score = NULL;
  g_autofree char *walk = NULL;

  hunch_minehunter_describe_ending (session, passage);
  if (missed != NULL)
    {
      g_free (passage->text);
      g_free (passage->spoken);
      passage->text = describe_miss (&missed->step);
      passage->spoken = hunch_field_notes_speak (missed->notes, passage->text);
    }
  else if (is_rated (game_of (session)))
    {
      score = g_steal_pointer (&passage->text);
      walk = describe_walk (game_of (session));
      passage->text = g_strjoin ("\n", score, walk, NULL);
    }
}

static void
hunch_walk_ending_show_session (HunchSessionView *view, HunchSession *session)
{
  HunchMinehunterGame *game = game_of (session);
  HunchMedal medal = is_rated (game) ? hunch_walk_rate (game).medal : HUNCH_MEDAL_NONE;

  gtk_widget_set_visible (GTK_WIDGET (view), medal != HUNCH_MEDAL_NONE);
  if (medal != HUNCH_MEDAL_NONE)
    adw_bin_set_child (
        ADW_BIN (view),
        hunch_sprite_image_new (HUNCH_SPRITE_MEDAL_GOLD + medal - HUNCH_MEDAL_GOLD, MEDAL_SCALE));
}

static void
hunch_walk_ending_class_init (HunchWalkEndingClass *klass)
{
  HUNCH_SESSION_VIEW_CLASS (klass)->show_session = hunch_walk_ending_show_session;
}

static void
hunch_walk_ending_init (HunchWalkEnding *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}
