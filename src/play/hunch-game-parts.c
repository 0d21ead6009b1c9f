#include "play/hunch-game-parts.h"

#include "play/hunch-codebreaker.h"
#include "play/hunch-extra-puzzle.h"
#include "play/hunch-field-maker.h"
#include "play/hunch-mastermind-coach.h"
#include "play/hunch-mastermind-replay.h"
#include "play/hunch-mine-judge.h"
#include "play/hunch-minehunter-coach.h"
#include "play/hunch-minehunter-replay.h"
#include "play/hunch-peg-judge.h"

static GObject *
new_codebreaker (HunchGame *game)
{
  return G_OBJECT (hunch_codebreaker_new (HUNCH_MASTERMIND_GAME (game)));
}

static HunchGame *
new_mastermind_like (HunchGame *game)
{
  return HUNCH_GAME (hunch_mastermind_game_new_random (
      hunch_mastermind_game_get_settings (HUNCH_MASTERMIND_GAME (game)),
      hunch_random_from_entropy ().state));
}

static GObject *
new_field_maker (HunchGame *game)
{
  return G_OBJECT (hunch_field_maker_new (HUNCH_MINEHUNTER_GAME (game)));
}

static HunchGame *
new_minehunter_like (HunchGame *game)
{
  return HUNCH_GAME (
      hunch_minehunter_game_new (hunch_minehunter_game_get_settings (HUNCH_MINEHUNTER_GAME (game)),
                                 hunch_random_from_entropy ().state));
}

const HunchGameParts *
hunch_game_parts_get (HunchGameKind kind)
{
  static const HunchGameParts parts[] = {
    [HUNCH_GAME_KIND_MASTERMIND] = {
      .get_coach_type = hunch_mastermind_coach_get_type,
      .get_replay_type = hunch_mastermind_replay_get_type,
      .get_judge_type = hunch_peg_judge_get_type,
      .new_computer = new_codebreaker,
      .new_game_like = new_mastermind_like,
    },
    [HUNCH_GAME_KIND_MINEHUNTER] = {
      .get_coach_type = hunch_minehunter_coach_get_type,
      .get_replay_type = hunch_minehunter_replay_get_type,
      .get_judge_type = hunch_mine_judge_get_type,
      .new_computer = new_field_maker,
      .new_game_like = new_minehunter_like,
      .is_against_the_clock = TRUE,
    },
  };

  return &parts[kind];
}
