#include "records/statistics/hunch-history-entry.h"

struct _HunchHistoryEntry
{
  GObject parent_instance;

  HunchResult result;
  guint position;
};

G_DEFINE_FINAL_TYPE (HunchHistoryEntry, hunch_history_entry, G_TYPE_OBJECT)

static void
hunch_history_entry_class_init (HunchHistoryEntryClass *klass)
{
}

static void
hunch_history_entry_init (HunchHistoryEntry *self)
{
}

HunchHistoryEntry *
hunch_history_entry_new (const HunchResult *result, guint position)
{
  HunchHistoryEntry *self = g_object_new (HUNCH_TYPE_HISTORY_ENTRY, NULL);

  self->result = *result;
  self->position = position;
  return self;
}

const HunchResult *
hunch_history_entry_get_result (HunchHistoryEntry *self)
{
  return &self->result;
}

guint
hunch_history_entry_get_position (HunchHistoryEntry *self)
{
  return self->position;
}
