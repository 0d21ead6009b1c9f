/* Prints daily puzzles, puzzle codes and saves, which build-aux/check-architectures compares
 * between machines. */

#include "records/formats/hunch-daily.h"
#include "records/formats/hunch-puzzle-code.h"
#include "records/formats/hunch-save.h"
#include "sample-games.h"

#include <stdio.h>

#define N_DAYS 200
/* So that the days reach well past 2038, where a 32-bit time ends. */
#define DAYS_APART 37
#define N_GAMES 100
#define N_ACTS 40

static void
print_code (const char *label, HunchGame *game)
{
  g_autofree char *code = hunch_puzzle_code_for_game (game, NULL);

  printf ("%s %s\n", label, code != NULL ? code : "has no code");
}

static void
print_dailies (HunchGameKind kind)
{
  GDate day = { 0 };

  g_date_set_dmy (&day, 1, G_DATE_DECEMBER, 2026);
  for (guint i = 0; i < N_DAYS; i++, g_date_add_days (&day, DAYS_APART))
    {
      g_autoptr (HunchGame) game = hunch_daily_new_game (kind, &day);

      print_code (hunch_game_get_day (game), game);
    }
}

static void
print_game (HunchGameKind kind, HunchRandom *random)
{
  g_autoptr (HunchGame) game = sample_game_new (kind, random);
  g_autoptr (HunchGame) read_back = NULL;
  g_autofree char *save = NULL;

  hunch_game_set_id (game, "00000000-0000-4000-8000-000000000000");
  for (guint i = 0; i < N_ACTS; i++)
    {
      /* The last of these need more than 32 bits. */
      hunch_game_set_elapsed_ms (game, (guint64) i * i * i * 100003);
      sample_game_act (game, random);
    }

  save = hunch_save_write (game);
  read_back = hunch_save_read (save, strlen (save));
  assert_same_game (read_back, game);
  print_code ("game", game);
  printf ("%s", save);
}

int
main (void)
{
  HunchRandom random = hunch_random_from_seed (1);

  print_dailies (HUNCH_GAME_KIND_MASTERMIND);
  print_dailies (HUNCH_GAME_KIND_MINEHUNTER);
  for (guint i = 0; i < N_GAMES; i++)
    print_game (i % 2 == 0 ? HUNCH_GAME_KIND_MASTERMIND : HUNCH_GAME_KIND_MINEHUNTER, &random);

  return EXIT_SUCCESS;
}
