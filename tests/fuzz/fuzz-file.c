/* Boards and replays. A finished replay must come back the same from the EVF that we write. */

#include "fuzz.h"

#include "minehunter/rules/hunch-minehunter-game.h"
#include "records/formats/hunch-game-file.h"
#include "records/formats/minesweeper/hunch-evf-writer.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) contents = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (HunchGameFile) file = hunch_game_file_parse (contents, "fuzz.evf", &error);
  g_autoptr (HunchGameFile) copy = NULL;
  g_autoptr (GBytes) written = NULL;

  g_assert_true ((file == NULL) == (error != NULL));
  if (file == NULL || file->kind != HUNCH_GAME_FILE_REPLAY)
    return 0;

  g_assert_true (file->player == NULL || g_utf8_validate (file->player, -1, NULL));
  if (!hunch_evf_can_write (file->game))
    return 0;

  written = hunch_evf_write (file->game);
  copy = hunch_game_file_parse (written, "copy.evf", NULL);
  g_assert_cmpint (hunch_game_get_state (copy->game), ==, hunch_game_get_state (file->game));
  g_assert_cmpuint (hunch_game_get_elapsed_ms (copy->game), ==,
                    hunch_game_get_elapsed_ms (file->game));
  g_assert_cmpuint (hunch_minehunter_game_get_n_revealed (HUNCH_MINEHUNTER_GAME (copy->game)), ==,
                    hunch_minehunter_game_get_n_revealed (HUNCH_MINEHUNTER_GAME (file->game)));
  return 0;
}
