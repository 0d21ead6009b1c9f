#include "cli/hunch-cli-puzzles.h"

#include "minehunter/rules/hunch-3bv.h"
#include "records/formats/hunch-game-file.h"
#include "records/formats/hunch-puzzle-code.h"
#include "records/formats/hunch-setup.h"

#include <stdio.h>

#define MS_PER_SECOND 1000.0

static void
print_mastermind (HunchMastermindGame *game)
{
  const HunchMastermindSettings *settings = hunch_mastermind_game_get_settings (game);
  const HunchCodeRules *rules = &settings->rules;
  g_autofree char *secret = hunch_code_to_digits (rules, hunch_mastermind_game_get_secret (game));

  printf ("secret: %s\nrule: %s\npegs: %u\ncolors: %u\ntries: %u\nrepeats: %s\n", secret,
          rules->pin_rule == HUNCH_PIN_RULE_ORIGINAL ? "original" : "classic", rules->n_pegs,
          rules->n_colors, settings->n_tries, rules->repeats ? "yes" : "no");
}

static void
print_minehunter (HunchMinehunterGame *game)
{
  hunch_cli_print_field (hunch_minehunter_game_get_field (game),
                         hunch_minehunter_game_get_first_cell (game));
  putchar ('\n');
}

static void
print_layout (HunchGame *game)
{
  if (HUNCH_IS_MASTERMIND_GAME (game))
    print_mastermind (HUNCH_MASTERMIND_GAME (game));
  else
    print_minehunter (HUNCH_MINEHUNTER_GAME (game));
}

static void
print_position (const HunchPosition *position)
{
  const HunchFieldSize *size = &position->size;

  printf ("%ux%ux%u\n", size->width, size->height, size->n_mines);
  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    {
      putchar (position->clues[cell] == HUNCH_COVERED ? 'H' : '0' + position->clues[cell]);
      if ((cell + 1) % size->width == 0)
        putchar ('\n');
    }
}

static void
print_outcome (const HunchGameFile *file)
{
  static const char *const results[] = {
    [HUNCH_GAME_STATE_READY] = "unplayed",
    [HUNCH_GAME_STATE_PLAYING] = "unfinished",
    [HUNCH_GAME_STATE_WON] = "won",
    [HUNCH_GAME_STATE_LOST] = "lost",
  };
  HunchMinehunterGame *game = HUNCH_MINEHUNTER_GAME (file->game);
  HunchClickCounts clicks = hunch_minehunter_game_get_clicks (game);

  printf ("result: %s\nseconds: %.3f\n3bv: %u\n", results[hunch_game_get_state (file->game)],
          (double) hunch_game_get_elapsed_ms (file->game) / MS_PER_SECOND,
          hunch_3bv_count (hunch_minehunter_game_get_field (game), NULL));
  if (file->kind == HUNCH_GAME_FILE_REPLAY)
    printf ("left: %u\nright: %u\ndouble: %u\n", clicks.left, clicks.right, clicks.chords);
  if (file->player != NULL)
    printf ("player: %s\n", file->player);
}

static gboolean
show_file (const char *path, GError **error)
{
  g_autoptr (GFile) location = g_file_new_for_path (path);
  g_autoptr (HunchGameFile) file = hunch_game_file_load (location, NULL, error);

  if (file == NULL)
    return FALSE;

  if (file->kind == HUNCH_GAME_FILE_POSITION)
    print_position (file->position);
  else
    print_layout (file->game);
  if (file->kind == HUNCH_GAME_FILE_BOARD || file->kind == HUNCH_GAME_FILE_REPLAY)
    print_outcome (file);

  return TRUE;
}

gboolean
hunch_cli_show (GOptionContext *context, GStrv *args, GError **error)
{
  g_autoptr (HunchGame) game = NULL;
  g_autofree char *code = NULL;

  if (!hunch_cli_parse (context, NULL, args, 1, G_MAXINT, error))
    return FALSE;

  /* The shell splits a code that was pasted with spaces in it. */
  code = g_strjoinv (" ", *args + 1);
  if (g_file_test (code, G_FILE_TEST_EXISTS) || hunch_game_file_has_known_suffix (code))
    return show_file (code, error);

  game = hunch_puzzle_code_open (code, error);
  if (game == NULL)
    return FALSE;

  print_layout (game);
  return TRUE;
}
