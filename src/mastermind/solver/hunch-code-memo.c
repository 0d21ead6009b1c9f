#include "mastermind/solver/hunch-code-memo.h"

#include <string.h>

/* Open addressing with the keys in one array: GHashTable would allocate for each of millions of
 * sets. The limits come to 8 MiB of slots and 8 MiB of members. */
#define FIRST_SLOTS (1U << 8)
#define MAX_SLOTS (1U << 19)
#define MAX_MEMBERS (1U << 22)
#define HASH_MULTIPLIER G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

typedef struct
{
  guint32 hash;
  /* Where its key starts, or 0 in a free slot. A key is the size, the tries and the members. */
  guint32 key;
  HunchCodeKnowledge knowledge;
} Slot;

struct _HunchCodeMemo
{
  Slot *slots;
  guint n_slots;
  guint n_used;
  GArray *keys;
};

static void
forget (HunchCodeMemo *self)
{
  memset (self->slots, 0, self->n_slots * sizeof (Slot));
  self->n_used = 0;
  g_array_set_size (self->keys, 1);
}

HunchCodeMemo *
hunch_code_memo_new (void)
{
  HunchCodeMemo *self = g_new (HunchCodeMemo, 1);

  self->n_slots = FIRST_SLOTS;
  self->slots = g_new (Slot, self->n_slots);
  self->keys = g_array_new (FALSE, FALSE, sizeof (guint16));
  forget (self);
  return self;
}

void
hunch_code_memo_free (HunchCodeMemo *self)
{
  g_free (self->slots);
  g_array_unref (self->keys);
  g_free (self);
}

static void
grow (HunchCodeMemo *self)
{
  g_autofree Slot *old_slots = self->slots;
  guint n_old_slots = self->n_slots;

  self->n_slots *= 2;
  self->slots = g_new0 (Slot, self->n_slots);

  for (guint i = 0; i < n_old_slots; i++)
    if (old_slots[i].key != 0)
      {
        guint index = old_slots[i].hash;

        while (self->slots[index & (self->n_slots - 1)].key != 0)
          index++;
        self->slots[index & (self->n_slots - 1)] = old_slots[i];
      }
}

static guint32
hash_set (const guint16 *members, guint n_members, guint tries)
{
  guint64 hash = tries;

  for (guint i = 0; i < n_members; i++)
    hash = (hash + members[i]) * HASH_MULTIPLIER + 1;

  return hash >> 32;
}

HunchCodeKnowledge *
hunch_code_memo_get (HunchCodeMemo *self, const guint16 *members, guint n_members, guint tries)
{
  const guint16 head[] = { n_members, tries };
  guint32 hash = hash_set (members, n_members, tries);
  gboolean crowded = self->n_used > self->n_slots / 2;
  Slot *slot;

  if ((crowded && self->n_slots == MAX_SLOTS) ||
      self->keys->len + G_N_ELEMENTS (head) + n_members >= MAX_MEMBERS)
    forget (self);
  else if (crowded)
    grow (self);

  for (guint index = hash;; index++)
    {
      const guint16 *key;

      slot = &self->slots[index & (self->n_slots - 1)];
      if (slot->key == 0)
        break;

      key = &g_array_index (self->keys, guint16, slot->key);
      if (slot->hash == hash && memcmp (key, head, sizeof head) == 0 &&
          memcmp (key + G_N_ELEMENTS (head), members, n_members * sizeof *members) == 0)
        return &slot->knowledge;
    }

  *slot = (Slot){ .hash = hash, .key = self->keys->len };
  g_array_append_vals (self->keys, head, G_N_ELEMENTS (head));
  g_array_append_vals (self->keys, members, n_members);
  self->n_used++;
  return &slot->knowledge;
}
