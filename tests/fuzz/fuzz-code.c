/* Pasted text. What opens must have a code that opens the same puzzle. */

#include "fuzz.h"

#include "records/formats/hunch-puzzle-code.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchGame) game = hunch_puzzle_code_open (text, &error);
  g_autoptr (HunchGame) copy = NULL;
  g_autofree char *code = NULL;
  g_autofree char *code_of_copy = NULL;

  g_assert_true ((game == NULL) == (error != NULL));
  if (game == NULL)
    return 0;

  code = hunch_puzzle_code_for_game (game, NULL);
  copy = hunch_puzzle_code_open (code, NULL);
  code_of_copy = hunch_puzzle_code_for_game (copy, NULL);
  g_assert_cmpstr (code_of_copy, ==, code);
  return 0;
}
