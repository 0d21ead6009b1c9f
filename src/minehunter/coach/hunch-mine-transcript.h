/* A game of Minehunter as a review needs it, and a way to go through it move by move. */

#pragma once

#include "minehunter/coach/hunch-mine-verdict.h"
#include "minehunter/rules/hunch-minehunter-game.h"

G_BEGIN_DECLS

/* An immutable copy, so that it can go to another thread. Reference counted. */
typedef struct
{
  HunchMinehunterSettings settings;
  HunchField *field;
  HunchMineMove *moves;
  guint n_moves;
  guint steps_walked;
  guint64 elapsed_ms;
} HunchMineTranscript;

/* The mines must have been laid, as they are in any finished game. */
HunchMineTranscript *hunch_mine_transcript_new (HunchMinehunterGame *game);
HunchMineTranscript *hunch_mine_transcript_ref (HunchMineTranscript *self);
void hunch_mine_transcript_unref (HunchMineTranscript *self);

/* A game as it stood after some of its moves. */
typedef struct
{
  const HunchMineTranscript *transcript;
  guint n_moves;
  HunchMinehunterBoard board;
  HunchMineSight sight;
} HunchMineRerun;

void hunch_mine_rerun_init (HunchMineRerun *self, const HunchMineTranscript *transcript);
void hunch_mine_rerun_clear (HunchMineRerun *self);
/* Plays on until @n_moves have been made. */
void hunch_mine_rerun_advance (HunchMineRerun *self, guint n_moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchMineTranscript, hunch_mine_transcript_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (HunchMineRerun, hunch_mine_rerun_clear)

G_END_DECLS
