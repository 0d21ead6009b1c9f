#include "records/store/hunch-ledger.h"

#include "records/store/hunch-files.h"

const HunchFormat hunch_ledger_format = { "history", 1 };

/* Some ten million results. */
#define MAX_LEDGER_BYTES (1024 * 1024 * 1024)
#define SHORTEST_LINE_BYTES 72

/* One process may abandon a game that another goes on to finish. The finish is what counts. */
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

GArray *
hunch_ledger_read (const char *path, gboolean *damaged)
{
  g_autoptr (GHashTable) abandoned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GBytes) contents = hunch_file_read (path, MAX_LEDGER_BYTES);
  HunchScanner scanner = hunch_file_scan (contents);
  GArray *results = g_array_sized_new (FALSE, FALSE, sizeof (HunchResult),
                                       (scanner.end - scanner.at) / SHORTEST_LINE_BYTES);
  gboolean sound = hunch_format_take_header (&hunch_ledger_format, &scanner) != 0 ||
                   !g_file_test (path, G_FILE_TEST_EXISTS);
  HunchScanner line;
  HunchResult result;

  while (hunch_scanner_take_line (&scanner, &line))
    {
      if (hunch_result_read (&result, line))
        add_result (results, abandoned, &result);
      else
        sound = FALSE;
    }

  if (damaged != NULL)
    *damaged = !sound;

  return results;
}

gboolean
hunch_ledger_has (const char *path, const HunchResult *result)
{
  g_autoptr (GBytes) contents = hunch_file_read (path, MAX_LEDGER_BYTES);
  HunchScanner scanner = hunch_file_scan (contents);
  HunchScanner line;

  while (hunch_scanner_take_line (&scanner, &line))
    {
      HunchScanner start = line;
      HunchResult earlier;

      if (hunch_scanner_take (&start, result->id) && hunch_result_read (&earlier, line) &&
          (earlier.outcome != HUNCH_OUTCOME_ABANDONED ||
           result->outcome == HUNCH_OUTCOME_ABANDONED))
        return TRUE;
    }

  return FALSE;
}

gboolean
hunch_ledger_add (const char *path, const HunchResult *result, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      hunch_format_write_header (&hunch_ledger_format, text);
      hunch_result_write (result, text);
      return hunch_file_write (path, text->str, TRUE, error);
    }

  hunch_result_write (result, text);
  return hunch_file_append_line (path, text->str, error);
}

gboolean
hunch_ledger_write (const char *path, GArray *results, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  hunch_format_write_header (&hunch_ledger_format, text);
  for (guint i = 0; i < results->len; i++)
    hunch_result_write (&g_array_index (results, HunchResult, i), text);

  return hunch_file_write (path, text->str, TRUE, error);
}
