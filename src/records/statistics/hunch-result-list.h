/* Some of the results of a history, as a GListModel of HunchHistoryEntry that never changes. */

#pragma once

#include "records/statistics/hunch-history-entry.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_RESULT_LIST (hunch_result_list_get_type ())
G_DECLARE_FINAL_TYPE (HunchResultList, hunch_result_list, HUNCH, RESULT_LIST, GObject)

/* @items point into @results, and are listed from the last to the first. Both are kept. */
HunchResultList *hunch_result_list_new (GArray *results, GPtrArray *items);

guint hunch_result_list_get_length (HunchResultList *self);
/* As the model has it at @position, without making an object of it. */
const HunchResult *hunch_result_list_get (HunchResultList *self, guint position);

G_END_DECLS
