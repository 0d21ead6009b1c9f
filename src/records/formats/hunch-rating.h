/* What the review of a game found, as the history keeps it. */

#pragma once

#include "records/formats/hunch-format.h"
#include "records/formats/hunch-setup.h"

G_BEGIN_DECLS

#define HUNCH_MAX_RATING 99

/* A kind of deduction is a HunchCodeTechnique in Mastermind, and a HunchPattern in Minehunter. */
#define HUNCH_MAX_DEDUCTION_KINDS 12

typedef enum
{
  HUNCH_RATING_STATE_UNKNOWN,
  /* The player made no move that could be judged. */
  HUNCH_RATING_STATE_EMPTY,
  HUNCH_RATING_STATE_RATED,
} HunchRatingState;

typedef struct
{
  HunchRatingState state;
  guint8 skill;
  guint8 luck;
  /* By kind of deduction, the mistakes that it would have spared. */
  guint8 n_missed[HUNCH_MAX_DEDUCTION_KINDS];
} HunchRating;

/* For a finished game that no other thread uses. Blocks for as long as a review does, and leaves
 * the rating unknown if it is cancelled. */
HunchRating hunch_rating_for_game (HunchGame *game, GCancellable *cancellable);

/* The word by which files and lessons know a kind of deduction, or NULL past the last kind. */
const char *hunch_deduction_kind_get_name (HunchGameKind game_kind, guint kind);

/* One line, with a checksum of its own, about the game with that @id. */
void
hunch_rating_write (const HunchRating *self, HunchGameKind kind, const char *id, GString *text);
gboolean hunch_rating_read (HunchRating *self, char id[HUNCH_ID_SIZE], HunchScanner line);

G_END_DECLS
