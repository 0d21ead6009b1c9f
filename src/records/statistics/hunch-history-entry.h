/* A result as an object, for list models. */

#pragma once

#include "records/formats/hunch-result.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_HISTORY_ENTRY (hunch_history_entry_get_type ())
G_DECLARE_FINAL_TYPE (HunchHistoryEntry, hunch_history_entry, HUNCH, HISTORY_ENTRY, GObject)

HunchHistoryEntry *hunch_history_entry_new (const HunchResult *result, guint position);
const HunchResult *hunch_history_entry_get_result (HunchHistoryEntry *self);
/* In its list, from 0. */
guint hunch_history_entry_get_position (HunchHistoryEntry *self);

G_END_DECLS
