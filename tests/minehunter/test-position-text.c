#include "minehunter/solver/hunch-position-text.h"

#include <string.h>

static void
assert_reads_cleanly (const char *text, gsize length)
{
  const HunchFieldSize size = { 3, 3, 1 };
  const gint8 clues[] = { 0, 0, 0, 1, 1, 0, HUNCH_COVERED, HUNCH_COVERED, 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchPosition) position = hunch_position_parse (text, length, &error);

  g_assert_no_error (error);
  g_assert_cmpmem (&position->size, sizeof size, &size, sizeof size);
  g_assert_cmpmem (position->clues, sizeof clues, clues, sizeof clues);
}

static void
test_dialects (void)
{
  const char *texts[] = {
    "3x3x1\n000\n110\nHH0\n",
    "3x3x1\n000\n110\nHH0",
    "3X3X1\r\n000\r\n110\r\nHH0\r\n",
    "3x3x1\r000\r110\rHH0\r",
    "\357\273\2773x3x1\n000\n110\nHH0\n",
    "\n \n3x3x1\n\n000\n110\nHH0\n\n     \n",
    " 3 × 3 / 1 \n000  \n110\t\nHH0 \n",
    "3x3x1\n   \n11 \nF. \n",
    "3x3x1\n000\n110\nM?0\n",
    "3x3x1\n000\n110\nmh0\n",
    "3x3x1\n000\n110\nHH0\nGame created by some other program 1.0\n",
    "3x3x1\r\n000\r\n110\r\nHH0\r\n\r\nMSG: 3x3x1 is easy\r\n100\r\nMSG: caf\xe9",
    "What now?\n```\n3x3x1\n000\n110\nHH0\n```\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_reads_cleanly (texts[i], strlen (texts[i]));
}

static void
test_utf16 (void)
{
  gsize length;
  g_autofree char *text =
      g_convert ("3x3x1\r\n000\r\n110\r\nHH0", -1, "UTF-16", "UTF-8", NULL, &length, NULL);

  assert_reads_cleanly (text, length);
}

static void
assert_refused (const char *text, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (hunch_position_parse (text, length, &error));
  g_assert_error (error, HUNCH_MINE_ERROR, HUNCH_MINE_ERROR_INVALID_TEXT);
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_faults_are_named (void)
{
  const char *cases[][2] = {
    { "", "as in 30x16x99" },
    { "HH\nHH\n", "as in 30x16x99" },
    { "2x2\nHH\nHH\n", "as in 30x16x99" },
    { "2x2x-1\nHH\nHH\n", "as in 30x16x99" },
    { "\xff\xfe\x01", "as in 30x16x99" },
    { "0x2x0\n", "from 1 to 100" },
    { "101x2x1\n", "from 1 to 100" },
    { "4294967298x2x1\nHH\nHH\n", "from 1 to 100" },
    { "2x2x5\nHH\nHH\n", "more mines than cells" },
    { "2x2x1\nHH\nH\n", "Line 3: the row’s length is 1, but the width is given as 2" },
    { "\r\n2x2x1\r\nHHH\r\nHH\r\n", "Line 3: the row’s length is 3" },
    { "2x2x1\nHH\nH9\n", "Line 3, column 2" },
    { "2x2x1\nH\xe9\nHH\n", "Line 2, column 2" },
    { "2x2x1\nHH\n", "number of rows is 1" },
    { "2x2x1\nHH\nHH\nHH\n", "number of rows is 3" },
    { "2x2x1\nHH\nHH\nHH\nMSG: hello\n", "number of rows is 3" },
    { "2x2x1\nHH\nHH\n\n2x2x1\nH1\nHH\n", "more than one puzzle" },
    { "2x2x1\nH*\nHH\n", "Line 2, column 2" },
  };
  g_autofree char *endless = g_strnfill (HUNCH_MAX_POSITION_BYTES + 1, '\n');

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], strlen (cases[i][0]), cases[i][1]);

  assert_refused ("2x1x1\nH\0", 8, "Line 2, column 2");
  assert_refused (endless, strlen (endless), "too long");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/position-text/dialects", test_dialects);
  g_test_add_func ("/position-text/utf16", test_utf16);
  g_test_add_func ("/position-text/faults-are-named", test_faults_are_named);
  return g_test_run ();
}
