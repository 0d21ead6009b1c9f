/* Saves and the lines of a history. What is accepted must be written and read back unchanged. */

#include "fuzz.h"

#include "records/formats/hunch-result.h"
#include "records/formats/hunch-save.h"

/* With its checksum made right, or no change would get past that. */
static GString *
reseal (HunchScanner scanner)
{
  GString *text;

  hunch_format_unseal (&scanner);
  text = g_string_new_len (scanner.at, scanner.end - scanner.at);
  hunch_format_seal (text, 0);
  return text;
}

static void
check_save (const char *text, gsize length)
{
  g_autoptr (HunchGame) game = hunch_save_read (text, length);
  g_autoptr (HunchGame) copy = NULL;
  g_autofree char *written = NULL;
  g_autofree char *rewritten = NULL;

  if (game == NULL)
    return;

  written = hunch_save_write (game);
  copy = hunch_save_read (written, strlen (written));
  g_assert_nonnull (copy);
  rewritten = hunch_save_write (copy);
  g_assert_cmpstr (rewritten, ==, written);
}

static void
check_result (HunchScanner line)
{
  g_autoptr (GString) sealed = reseal (line);
  HunchResult result;

  if (!hunch_result_read (&result, hunch_scanner_for_text (sealed->str, sealed->len)))
    return;

  g_string_truncate (sealed, 0);
  hunch_result_write (&result, sealed);
  g_assert_true (hunch_result_read (&result, hunch_scanner_for_text (sealed->str, sealed->len)));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  HunchScanner scanner = hunch_scanner_for_text ((const char *) data, size);
  g_autoptr (GString) sealed = reseal (scanner);
  HunchScanner line;

  check_save ((const char *) data, size);
  check_save (sealed->str, sealed->len);
  while (hunch_scanner_take_line (&scanner, &line))
    check_result (line);

  return 0;
}
