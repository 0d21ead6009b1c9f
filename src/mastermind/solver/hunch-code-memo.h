/* What the search has learnt about the sets of secrets that it has met. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  /* No strategy costs less. */
  guint32 floor;
  /* No guess splits the set into more parts. */
  guint8 branching;
  /* How hard the search has looked; 0 for a set not met before. */
  guint8 effort;
} HunchCodeKnowledge;

typedef struct _HunchCodeMemo HunchCodeMemo;

HunchCodeMemo *hunch_code_memo_new (void);
void hunch_code_memo_free (HunchCodeMemo *self);

/* Finds or adds the entry for a set with so many tries left. The pointer lasts until the next
 * call. Sets are compared in full, never by hash alone. A full memo forgets everything. */
HunchCodeKnowledge *
hunch_code_memo_get (HunchCodeMemo *self, const guint16 *members, guint n_members, guint tries);

G_END_DECLS
