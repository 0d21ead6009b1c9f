/* Work that may outlast a frame: it runs in a thread, reports progress and can be abandoned. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct HunchJob HunchJob;

typedef struct
{
  /* Runs in a thread. Returns the result, or NULL with an error. */
  gpointer (*work) (HunchJob *job, gconstpointer input, GError **error);
  /* Runs on the main thread, and takes the result over. */
  void (*done) (gpointer owner, gpointer result);
  GDestroyNotify free_input;
  GDestroyNotify free_result;
} HunchJobType;

/* Called before the type's done function, or in its place with an error. */
typedef void (*HunchJobEndFunc) (gpointer owner, const GError *error);

/* Takes @input over. @ended may be NULL. */
HunchJob *
hunch_job_start (const HunchJobType *type, gpointer input, HunchJobEndFunc ended, gpointer owner);
/* Lets go of the job. If it is still running it is cancelled, and the owner hears no more. */
void hunch_job_abandon (HunchJob *self);
double hunch_job_get_progress (HunchJob *self);

/* For the work function. The order of the arguments suits the solvers' progress callbacks. */
GCancellable *hunch_job_get_cancellable (HunchJob *self);
void hunch_job_report_progress (double fraction, gpointer job);

G_END_DECLS
