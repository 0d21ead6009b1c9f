#include "records/store/hunch-ledger.h"

#include <errno.h>
#include <glib/gstdio.h>

/* Some ten million results. */
#define MAX_LEDGER_BYTES (1024 * 1024 * 1024)
#define SHORTEST_LINE_BYTES 72

const HunchFormat hunch_ledger_format = { "history", 2 };

/* One process may abandon a game that another goes on to finish. The finish is what counts. */
static gboolean
supersedes (const HunchResult *result, const HunchResult *earlier)
{
  return earlier->outcome == HUNCH_OUTCOME_ABANDONED && result->outcome != HUNCH_OUTCOME_ABANDONED;
}

static void
add_result (GArray *results, GHashTable *abandoned, const HunchResult *result)
{
  gpointer index;

  if (result->outcome == HUNCH_OUTCOME_ABANDONED)
    {
      g_hash_table_insert (abandoned, g_strdup (result->id), GUINT_TO_POINTER (results->len));
    }
  else if (g_hash_table_lookup_extended (abandoned, result->id, NULL, &index))
    {
      g_array_index (results, HunchResult, GPOINTER_TO_UINT (index)) = *result;
      return;
    }

  g_array_append_vals (results, result, 1);
}

/* A rating mostly follows its result. Any other waits in @ratings, under its game's id. */
static void
add_rating (GArray *results, GHashTable *ratings, const char *id, const HunchRating *rating)
{
  HunchResult *last =
      results->len > 0 ? &g_array_index (results, HunchResult, results->len - 1) : NULL;

  if (last != NULL && g_str_equal (last->id, id))
    last->rating = *rating;
  else
    g_hash_table_insert (ratings, g_strdup (id), g_memdup2 (rating, sizeof *rating));
}

static void
apply_ratings (GArray *results, GHashTable *ratings)
{
  for (guint i = 0; i < results->len && g_hash_table_size (ratings) > 0; i++)
    {
      HunchResult *result = &g_array_index (results, HunchResult, i);
      const HunchRating *rating = g_hash_table_lookup (ratings, result->id);

      if (rating != NULL)
        result->rating = *rating;
    }
}

static GArray *
read_file (HunchDataFolder *folder, const char *path, GHashTable *ratings, gboolean *damaged)
{
  g_autoptr (GHashTable) abandoned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GBytes) contents = hunch_data_folder_read (folder, path, MAX_LEDGER_BYTES);
  HunchScanner scanner = hunch_file_scan (contents);
  GArray *results = g_array_sized_new (FALSE, FALSE, sizeof (HunchResult),
                                       (scanner.end - scanner.at) / SHORTEST_LINE_BYTES);
  HunchScanner line;
  HunchResult result;
  HunchRating rating;
  char id[HUNCH_ID_SIZE];

  *damaged = contents != NULL && hunch_format_take_header (&hunch_ledger_format, &scanner) == 0;
  while (hunch_scanner_take_line (&scanner, &line))
    {
      if (hunch_rating_read (&rating, id, line))
        add_rating (results, ratings, id, &rating);
      else if (hunch_result_read (&result, line))
        add_result (results, abandoned, &result);
      else
        *damaged = TRUE;
    }

  return results;
}

/* The ledger's own path, and then those of its fallbacks. */
static GStrv
list_files (HunchDataFolder *folder, const char *name)
{
  g_autofree char *path = hunch_data_folder_find (folder, name, &hunch_ledger_format);
  g_auto (GStrv) fallbacks = hunch_data_folder_list_fallbacks (folder, name, &hunch_ledger_format);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  g_strv_builder_add (paths, path);
  g_strv_builder_addv (paths, (const char **) fallbacks);
  return g_strv_builder_end (paths);
}

GArray *
hunch_ledger_read (HunchDataFolder *folder, const char *name, gboolean *damaged)
{
  g_auto (GStrv) paths = list_files (folder, name);
  g_autoptr (GHashTable) ratings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GArray *results = read_file (folder, paths[0], ratings, damaged);

  for (char **path = paths + 1; *path != NULL; path++)
    {
      gboolean fallback_damaged;
      g_autoptr (GArray) others = read_file (folder, *path, ratings, &fallback_damaged);

      if (hunch_results_merge (results, others))
        g_array_sort (results, hunch_result_compare_finish_times);
    }

  apply_ratings (results, ratings);
  return results;
}

gboolean
hunch_ledger_has (HunchDataFolder *folder, const char *name, const HunchResult *result)
{
  g_autofree char *path = hunch_data_folder_find (folder, name, &hunch_ledger_format);
  g_autoptr (GBytes) contents = hunch_file_read (path, MAX_LEDGER_BYTES, NULL);
  HunchScanner scanner = hunch_file_scan (contents);
  HunchScanner line;

  while (hunch_scanner_take_line (&scanner, &line))
    {
      HunchScanner start = line;
      HunchResult earlier;

      if (hunch_scanner_take (&start, result->id) && hunch_result_read (&earlier, line) &&
          !supersedes (result, &earlier))
        return TRUE;
    }

  return FALSE;
}

/* Writes the file anew under our header, so that an earlier version of Hunch leaves it alone and
 * does not take our lines for damage. The lines that it has stay as they are. */
static gboolean
rewrite_with_line (const char *path, const char *line, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = hunch_file_read (path, MAX_LEDGER_BYTES, &cause);
  g_autoptr (GString) text = g_string_new (NULL);
  HunchScanner scanner = hunch_file_scan (contents);
  HunchScanner old_line;

  if (contents == NULL && !hunch_file_error_is_absence (cause))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  hunch_format_take_header (&hunch_ledger_format, &scanner);
  hunch_format_write_header (&hunch_ledger_format, text);
  while (hunch_scanner_take_line (&scanner, &old_line))
    g_string_append_printf (text, "%.*s\n", (int) (old_line.end - old_line.at), old_line.at);

  g_string_append (text, line);
  return hunch_file_write (path, text->str, TRUE, error);
}

gboolean
hunch_ledger_add_line (HunchDataFolder *folder, const char *name, const char *line, GError **error)
{
  g_autofree char *path = hunch_data_folder_find (folder, name, &hunch_ledger_format);

  if (!g_file_test (path, G_FILE_TEST_EXISTS) || hunch_file_is_older (path, &hunch_ledger_format))
    return rewrite_with_line (path, line, error);

  return hunch_file_append_line (path, line, error);
}

gboolean
hunch_ledger_add (HunchDataFolder *folder,
                  const char *name,
                  const HunchResult *result,
                  GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  hunch_result_write (result, line);
  return hunch_ledger_add_line (folder, name, line->str, error);
}

gboolean
hunch_ledger_remove (HunchDataFolder *folder, const char *name)
{
  g_auto (GStrv) paths = list_files (folder, name);

  for (char **path = paths; *path != NULL; path++)
    if (g_unlink (*path) != 0 && errno != ENOENT)
      return FALSE;

  return TRUE;
}

guint64
hunch_ledger_measure (HunchDataFolder *folder, const char *name)
{
  g_auto (GStrv) paths = list_files (folder, name);
  guint64 size = 0;
  GStatBuf status;

  for (char **path = paths; *path != NULL; path++)
    if (g_stat (*path, &status) == 0)
      size += status.st_size;

  return size;
}

char *
hunch_ledger_compose (GArray *results)
{
  GString *text = g_string_new (NULL);

  hunch_format_write_header (&hunch_ledger_format, text);
  for (guint i = 0; i < results->len; i++)
    {
      const HunchResult *result = &g_array_index (results, HunchResult, i);

      hunch_result_write (result, text);
      if (result->rating.state != HUNCH_RATING_STATE_UNKNOWN)
        hunch_rating_write (&result->rating, result->setup.kind, result->id, text);
    }

  return g_string_free (text, FALSE);
}

gboolean
hunch_results_merge (GArray *results, GArray *others)
{
  g_autoptr (GHashTable) lacking = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_before = results->len;

  for (guint i = 0; i < others->len; i++)
    {
      HunchResult *other = &g_array_index (others, HunchResult, i);

      g_hash_table_insert (lacking, other->id, other);
    }

  for (guint i = n_before; i-- > 0 && g_hash_table_size (lacking) > 0;)
    {
      HunchResult *result = &g_array_index (results, HunchResult, i);
      const HunchResult *other = g_hash_table_lookup (lacking, result->id);

      if (other != NULL && supersedes (other, result))
        *result = *other;
      if (other != NULL)
        g_hash_table_remove (lacking, result->id);
    }

  for (guint i = 0; i < others->len; i++)
    {
      const HunchResult *other = &g_array_index (others, HunchResult, i);

      if (g_hash_table_lookup (lacking, other->id) == other)
        g_array_append_vals (results, other, 1);
    }

  return results->len > n_before;
}
