#include "records/store/hunch-summary.h"

#include "records/statistics/hunch-bests.h"
#include "records/store/hunch-document.h"

#include <glib/gstdio.h>

static const HunchFormat summary_format = { "summary", 1 };

static char *
find_summary (HunchDataFolder *folder)
{
  return hunch_data_folder_find (folder, summary_format.name, &summary_format);
}

GArray *
hunch_summary_read (HunchDataFolder *folder, guint64 *stamp)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (HunchResult));
  g_autofree char *path = find_summary (folder);
  g_autoptr (GBytes) contents = hunch_file_read (path, HUNCH_MAX_DOCUMENT_BYTES, NULL);
  g_autofree char *body = hunch_document_unseal (&summary_format, contents);
  HunchScanner scanner;
  HunchScanner line;
  HunchResult result;

  if (body == NULL)
    return NULL;

  scanner = hunch_scanner_for_text (body, strlen (body));
  if (!hunch_scanner_take (&scanner, "stamp") ||
      !hunch_scanner_take_uint64 (&scanner, G_MAXUINT64, stamp))
    return NULL;

  while (hunch_scanner_take_line (&scanner, &line))
    {
      if (!hunch_result_read (&result, line))
        return NULL;
      g_array_append_val (results, result);
    }

  return g_steal_pointer (&results);
}

void
hunch_summary_write (HunchDataFolder *folder, GArray *results, guint64 stamp)
{
  g_autoptr (GArray) bests = hunch_bests_select (results);
  g_autoptr (GString) body = g_string_new (NULL);
  g_autofree char *path = find_summary (folder);
  g_autofree char *text = NULL;

  g_string_printf (body, "stamp %" G_GUINT64_FORMAT "\n", stamp);
  for (guint i = 0; i < bests->len; i++)
    hunch_result_write (&g_array_index (bests, HunchResult, i), body);

  /* No summary is better than one that lacks a result: the history is then read in its place. */
  text = hunch_document_seal (&summary_format, body->str);
  if (!hunch_file_write (path, text, FALSE, NULL))
    g_unlink (path);
}

void
hunch_summary_remove (HunchDataFolder *folder)
{
  g_autofree char *path = find_summary (folder);

  g_unlink (path);
}
