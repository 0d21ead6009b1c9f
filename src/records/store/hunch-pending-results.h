/* Results on their way into the history. They are noted on disk at once, so that any process can
 * record them, and count meanwhile. Any thread may use this. */

#pragma once

#include "records/formats/hunch-result.h"
#include "records/store/hunch-data-folder.h"

G_BEGIN_DECLS

typedef struct
{
  HunchResult result;
  /* The finished game. NULL if a full disk had no room for it. */
  char *save;
} HunchPendingResult;

typedef struct HunchPendingResults HunchPendingResults;

HunchPendingResults *hunch_pending_results_new (HunchDataFolder *folder);
void hunch_pending_results_free (HunchPendingResults *self);

/* Does not wait for the disk. Tells whether the note was written in full. */
gboolean
hunch_pending_results_add (HunchPendingResults *self, const HunchResult *result, const char *save);
void hunch_pending_results_remove (HunchPendingResults *self, const HunchResult *result);

/* The HunchPendingResults of all processes, oldest first. A damaged note is set aside. */
GArray *hunch_pending_results_list (HunchPendingResults *self);

G_END_DECLS
