#include "cli/hunch-cli-puzzles.h"

#include "records/formats/hunch-puzzle-code.h"
#include "records/formats/hunch-setup.h"

#include <stdio.h>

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

gboolean
hunch_cli_show (GOptionContext *context, GStrv *args, GError **error)
{
  g_autoptr (HunchGame) game = NULL;
  g_autofree char *code = NULL;

  if (!hunch_cli_parse (context, NULL, args, 1, G_MAXINT, error))
    return FALSE;

  /* The shell splits a code that was pasted with spaces in it. */
  code = g_strjoinv (" ", *args + 1);
  game = hunch_puzzle_code_open (code, error);
  if (game == NULL)
    return FALSE;

  if (HUNCH_IS_MASTERMIND_GAME (game))
    print_mastermind (HUNCH_MASTERMIND_GAME (game));
  else
    print_minehunter (HUNCH_MINEHUNTER_GAME (game));

  return TRUE;
}
