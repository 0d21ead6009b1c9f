/* A match of Mastermind for two at one screen. In each round one player hides a code and the other
 * guesses; then they swap. The hider scores a point for each guess, and one more if the code is
 * not cracked. */

#pragma once

#include "records/formats/hunch-match-record.h"
#include "records/store/hunch-records.h"

G_BEGIN_DECLS

#define HUNCH_MATCH_TIE (-1)

typedef enum
{
  /* No match has been begun. */
  HUNCH_MATCH_NONE,
  HUNCH_MATCH_HIDING,
  HUNCH_MATCH_GUESSING,
  HUNCH_MATCH_OVER,
} HunchMatchStage;

/* Players are 0 and 1, and rounds count from 0.
 *
 * Signal: changed */
#define HUNCH_TYPE_MATCH (hunch_match_get_type ())
G_DECLARE_FINAL_TYPE (HunchMatch, hunch_match, HUNCH, MATCH, GObject)

/* The one match that @records keep, and own. From the first call on, it scores its games. */
HunchMatch *hunch_match_get (HunchRecords *records);

/* In place of any other match. Names are cleaned as hunch_match_record_set_name() says. */
void hunch_match_begin (HunchMatch *self,
                        const HunchMastermindSettings *settings,
                        const char *const names[HUNCH_N_PLAYERS],
                        guint n_rounds);
/* Ends the stage HIDING. FALSE if @code cannot be the secret. */
gboolean hunch_match_hide_code (HunchMatch *self, const HunchCode *code);
/* Forgets the rounds, but keeps the names for the next match. */
void hunch_match_end (HunchMatch *self);

HunchMatchStage hunch_match_get_stage (HunchMatch *self);
const HunchMatchRecord *hunch_match_get_record (HunchMatch *self);
/* NULL unless the stage is GUESSING. */
HunchGame *hunch_match_get_game (HunchMatch *self);

guint hunch_match_get_hider (guint round);
guint hunch_match_get_score (HunchMatch *self, guint player);
/* The player who is ahead, or HUNCH_MATCH_TIE. */
int hunch_match_get_leader (HunchMatch *self);

G_END_DECLS
