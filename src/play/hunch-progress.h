/* The stars that the player has earned. They hang on the IDs of levels, so levels can be added and
 * reordered, and no level file is read for them. */

#pragma once

#include "records/store/hunch-records.h"

G_BEGIN_DECLS

#define HUNCH_MAX_STARS 3

/* A snapshot. */
typedef struct HunchProgress HunchProgress;

HunchProgress *hunch_progress_read (HunchRecords *records);
void hunch_progress_free (HunchProgress *self);

/* Notes a game that has ended, with no stars if it was lost. The best of a level is kept. */
void hunch_progress_add (HunchRecords *records, HunchGameKind kind, const char *id, guint n_stars);

gboolean hunch_progress_has_tried (const HunchProgress *self, const char *id);
guint hunch_progress_get_stars (const HunchProgress *self, const char *id);
guint hunch_progress_count_stars (const HunchProgress *self, HunchGameKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchProgress, hunch_progress_free)

G_END_DECLS
