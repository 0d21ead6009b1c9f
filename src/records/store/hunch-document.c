#include "records/store/hunch-document.h"

#define LAST_WORD "check"

char *
hunch_document_seal (const HunchFormat *format, const char *body)
{
  GString *text = g_string_new (NULL);

  hunch_format_write_header (format, text);
  g_string_append (text, body);
  if (!g_str_has_suffix (text->str, "\n"))
    g_string_append_c (text, '\n');

  g_string_append (text, LAST_WORD);
  hunch_format_seal (text, 0);
  return g_string_free (text, FALSE);
}

char *
hunch_document_unseal (const HunchFormat *format, GBytes *contents)
{
  HunchScanner text = hunch_file_scan (contents);
  g_autoptr (GString) body = g_string_new (NULL);
  HunchScanner line;

  if (!hunch_format_unseal (&text) || hunch_format_take_header (format, &text) == 0)
    return NULL;

  while (hunch_scanner_take_line (&text, &line))
    {
      if (hunch_scanner_is_done (&text))
        return hunch_scanner_take (&line, LAST_WORD) ? g_strdup (body->str) : NULL;

      while (g_ascii_isspace (line.end[-1]))
        line.end--;
      g_string_append_len (body, line.at, line.end - line.at);
      g_string_append_c (body, '\n');
    }

  return NULL;
}

char *
hunch_document_read (HunchWriter *writer, const char *name, const HunchFormat *format)
{
  HunchDataFolder *folder = hunch_writer_get_folder (writer);
  g_autoptr (GBytes) contents = hunch_writer_peek (writer, name);
  g_autofree char *path = NULL;
  char *body;

  if (contents != NULL)
    return hunch_document_unseal (format, contents);

  path = hunch_data_folder_find (folder, name, format);
  contents = hunch_data_folder_read (folder, path, HUNCH_MAX_DOCUMENT_BYTES);
  body = hunch_document_unseal (format, contents);
  if (contents != NULL && body == NULL)
    hunch_data_folder_set_aside (folder, path);

  return body;
}

void
hunch_document_write (HunchWriter *writer,
                      const char *name,
                      const HunchFormat *format,
                      const char *body)
{
  hunch_writer_write (writer, name, format,
                      body != NULL ? hunch_document_seal (format, body) : g_strdup (""));
}
