/* What is stored of a match for two players, apart from the game of the round under way. */

#pragma once

#include "mastermind/rules/hunch-mastermind-settings.h"
#include "records/formats/hunch-format.h"

G_BEGIN_DECLS

#define HUNCH_N_PLAYERS 2
#define HUNCH_MAX_ROUNDS 12
/* In characters, and in bytes of UTF-8 with a terminator. */
#define HUNCH_MAX_NAME_LENGTH 24
#define HUNCH_NAME_SIZE (4 * HUNCH_MAX_NAME_LENGTH + 1)

typedef struct
{
  HunchMastermindSettings settings;
  /* A name may be empty. */
  char names[HUNCH_N_PLAYERS][HUNCH_NAME_SIZE];
  /* Even; 0 between matches. */
  guint n_rounds;
  guint n_played;
  /* What the hider scored in each round played. */
  guint points[HUNCH_MAX_ROUNDS];
  /* Empty unless a round is under way. */
  char game_id[HUNCH_ID_SIZE];
} HunchMatchRecord;

extern const HunchFormat hunch_match_format;

/* Keeps @name on one line, without space at its ends, and cut to the longest length. */
void hunch_match_record_set_name (HunchMatchRecord *self, guint player, const char *name);

char *hunch_match_record_write (const HunchMatchRecord *self);
/* Leaves @self as it was if @text is not a match that could have been played. */
gboolean hunch_match_record_read (HunchMatchRecord *self, const char *text);

G_END_DECLS
