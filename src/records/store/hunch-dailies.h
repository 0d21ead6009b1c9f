/* The player's goes at the daily puzzles of one game, whether finished or under way. */

#pragma once

#include "records/statistics/hunch-daily-log.h"
#include "records/store/hunch-slots.h"

G_BEGIN_DECLS

typedef struct HunchDailies HunchDailies;

/* The results are read now, so it is for use at once. */
HunchDailies *hunch_dailies_read (HunchHistory *history,
                                  HunchSlots *slots,
                                  HunchWriter *writer,
                                  HunchGameKind kind);
void hunch_dailies_free (HunchDailies *self);

HunchDailyStatus hunch_dailies_get_status (HunchDailies *self, const GDate *day);
/* A new reference to the finished game, or the one under way, or else a new one. */
HunchGame *hunch_dailies_open (HunchDailies *self, const GDate *day);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchDailies, hunch_dailies_free)

G_END_DECLS
