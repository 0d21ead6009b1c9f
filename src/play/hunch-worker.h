/* Runs the one job that the player is waiting for, and says how it is getting on. */

#pragma once

#include "core/hunch-job.h"

G_BEGIN_DECLS

/* Properties, read-only: busy, slow (busy for long enough to show progress), progress (0 to 1).
 *
 * Signal: failed (const char *message) */
#define HUNCH_TYPE_WORKER (hunch_worker_get_type ())
G_DECLARE_FINAL_TYPE (HunchWorker, hunch_worker, HUNCH, WORKER, GObject)

HunchWorker *hunch_worker_new (void);

/* In place of any other job. The type's done function gets @owner, unless it is cancelled first. */
void hunch_worker_run (HunchWorker *self, const HunchJobType *type, gpointer input, gpointer owner);
void hunch_worker_cancel (HunchWorker *self);
gboolean hunch_worker_get_busy (HunchWorker *self);

G_END_DECLS
