/* A bound on a search, in counted work so that its answer is the same on every machine. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef struct
{
  /* A unit takes a few nanoseconds. */
  gint64 work_left;
  GCancellable *cancellable;
} HunchEffort;

/* Returns whether the search may go on. */
static inline gboolean
hunch_effort_spend (HunchEffort *self, gint64 work)
{
  self->work_left -= work;
  return self->work_left >= 0 && !g_cancellable_is_cancelled (self->cancellable);
}

G_END_DECLS
