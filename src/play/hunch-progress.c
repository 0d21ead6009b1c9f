#include "play/hunch-progress.h"

#include <string.h>

typedef struct
{
  char id[HUNCH_LEVEL_ID_SIZE];
  HunchGameKind kind;
  guint n_stars;
} Entry;

struct HunchProgress
{
  GArray *entries;
};

/* A damaged document is set aside whole, and nothing else tells the stars, so there are two. */
static const HunchFormat copies[] = { { "progress", 1 }, { "progress-copy", 1 } };

static Entry *
find_entry (const HunchProgress *self, const char *id)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_str_equal (g_array_index (self->entries, Entry, i).id, id))
      return &g_array_index (self->entries, Entry, i);

  return NULL;
}

static void
keep_best (HunchProgress *self, const Entry *entry)
{
  Entry *earlier = find_entry (self, entry->id);

  if (earlier != NULL)
    earlier->n_stars = MAX (earlier->n_stars, entry->n_stars);
  else
    g_array_append_vals (self->entries, entry, 1);
}

static gboolean
read_entry (Entry *entry, HunchScanner line)
{
  guint64 n_stars;

  for (entry->kind = 0; entry->kind < HUNCH_N_GAME_KINDS; entry->kind++)
    if (hunch_scanner_take (&line, hunch_game_kind_get_name (entry->kind)))
      break;

  if (entry->kind == HUNCH_N_GAME_KINDS ||
      !hunch_scanner_take_word (&line, entry->id, sizeof entry->id) ||
      !hunch_scanner_take_uint64 (&line, HUNCH_MAX_STARS, &n_stars))
    return FALSE;

  entry->n_stars = (guint) n_stars;
  return TRUE;
}

static void
read_copy (HunchProgress *self, const char *body)
{
  HunchScanner scanner = hunch_scanner_for_text (body, strlen (body));
  HunchScanner line;
  Entry entry;

  while (hunch_scanner_take_line (&scanner, &line))
    if (read_entry (&entry, line))
      keep_best (self, &entry);
}

static void
write_copies (const HunchProgress *self, HunchRecords *records)
{
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      g_string_append_printf (body, "%s %s %u\n", hunch_game_kind_get_name (entry->kind), entry->id,
                              entry->n_stars);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    hunch_records_write_document (records, &copies[i], body->str);
}

HunchProgress *
hunch_progress_read (HunchRecords *records)
{
  HunchProgress *self = g_new (HunchProgress, 1);
  guint n_copies = 0;

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *body = hunch_records_read_document (records, &copies[i]);

      if (body != NULL)
        read_copy (self, body);
      n_copies += body != NULL;
    }

  if (n_copies == 1)
    write_copies (self, records);

  return self;
}

void
hunch_progress_free (HunchProgress *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

void
hunch_progress_add (HunchRecords *records, HunchGameKind kind, const char *id, guint n_stars)
{
  g_autoptr (HunchProgress) self = hunch_progress_read (records);
  Entry entry = { .kind = kind, .n_stars = n_stars };

  g_strlcpy (entry.id, id, sizeof entry.id);
  keep_best (self, &entry);
  write_copies (self, records);
}

gboolean
hunch_progress_has_tried (const HunchProgress *self, const char *id)
{
  return find_entry (self, id) != NULL;
}

guint
hunch_progress_get_stars (const HunchProgress *self, const char *id)
{
  const Entry *entry = find_entry (self, id);

  return entry != NULL ? entry->n_stars : 0;
}

guint
hunch_progress_count_stars (const HunchProgress *self, HunchGameKind kind)
{
  guint count = 0;

  for (guint i = 0; i < self->entries->len; i++)
    if (g_array_index (self->entries, Entry, i).kind == kind)
      count += g_array_index (self->entries, Entry, i).n_stars;

  return count;
}
