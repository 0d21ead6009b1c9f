#include "../minehunter/usual-hunt.h"
#include "sample-games.h"

#include "records/formats/hunch-puzzle-code.h"
#include "records/formats/hunch-puzzle.h"

#define MASTERMIND_CODE "HUNCH1-700Q9-3780J-XG8SM-4"
#define MINES_CODE "HUNCH1-T00GF-0ZXTP-3NC2F-4RDGQ-1KDXD-GCVYF-TJ3QA"
#define GUESS_ID "c6p4g10Bm:7fe44132"
#define MINES_ID "7x5:6,2,me3fe62424"

static HunchGame *
open_code (const char *text)
{
  g_autoptr (GError) error = NULL;
  HunchGame *game = hunch_puzzle_code_open (text, &error);

  if (game == NULL)
    g_error ("%s: %s", text, error->message);

  g_assert_cmpint (hunch_game_get_origin (game), ==, HUNCH_ORIGIN_PUZZLE);
  return game;
}

static HunchRecordsError
refuse (const char *text)
{
  g_autoptr (GError) error = NULL;

  if (hunch_puzzle_code_open (text, &error) != NULL)
    g_error ("%s was opened", text);

  g_assert_cmpuint (error->domain, ==, HUNCH_RECORDS_ERROR);
  return error->code;
}

static void
assert_opens (const char *text, const char *expected)
{
  g_autoptr (HunchGame) game = open_code (text);
  g_autofree char *puzzle = describe_puzzle (game);

  g_assert_cmpstr (puzzle, ==, expected);
}

static void
assert_round_trip (HunchGame *game)
{
  g_autofree char *code = hunch_puzzle_code_for_game (game, NULL);
  g_autofree char *puzzle = describe_puzzle (game);

  assert_opens (code, puzzle);
}

static void
test_round_trips (void)
{
  HunchMinehunterSettings largest = { { HUNCH_MAX_SIDE, HUNCH_MAX_SIDE, 9999 }, HUNCH_STYLE_HUNT };
  g_autoptr (HunchMinehunterGame) large = hunch_minehunter_game_new (&largest, 1);
  HunchRandom random = hunch_random_from_seed (2);

  for (guint i = 0; i < 400; i++)
    {
      g_autoptr (HunchGame) game = sample_game_new (i % HUNCH_N_GAME_KINDS, &random);

      if (HUNCH_IS_MINEHUNTER_GAME (game))
        hunch_minehunter_game_reveal (HUNCH_MINEHUNTER_GAME (game), i % 16);
      assert_round_trip (game);
    }

  hunch_minehunter_game_reveal (large, 9999);
  assert_round_trip (HUNCH_GAME (large));
}

static void
test_version_1 (void)
{
  g_autoptr (HunchGame) game = open_code (MINES_CODE);

  assert_opens (MASTERMIND_CODE, "mastermind-4x6x8-original 3166");
  assert_opens (MINES_CODE, "hunt-9x9x10-noguess @32 4 14 21 27 36 37 39 59 61 63");
  g_assert_cmpint (hunch_game_get_state (game), ==, HUNCH_GAME_STATE_READY);
  g_assert_cmpint (hunch_minehunter_game_get_cell (HUNCH_MINEHUNTER_GAME (game), 32).number, ==, 0);
}

static void
test_tatham (void)
{
  assert_opens (GUESS_ID, "mastermind-4x6x10-classic 5321");
  assert_opens ("c8p5g12bM:43a957bdde", "mastermind-5x8x12-classic-unique 23457");
  assert_opens (MINES_ID, "sweep-7x5x6 @20 9 11 18 22 23 33");
  assert_opens ("7x5n6a:6,2,me3fe62424", "sweep-7x5x6 @20 9 11 18 22 23 33");
  assert_opens ("7×5:6,2,me3fe62424", "sweep-7x5x6 @20 9 11 18 22 23 33");
  assert_opens ("4x4:1,0,u8003", "sweep-4x4x3 @1 0 14 15");
}

static void
test_from_a_chat (void)
{
  static const char *const codes[] = { MASTERMIND_CODE, MINES_CODE, GUESS_ID, MINES_ID };
  static const char *const surroundings[][3] = {
    { "  ", " ", "\r\n" },        { "\"", "", "\"." },     { "`", "", "`" },
    { "```\n", "\n", "\n```" },   { "“", "\u00a0", "”," }, { "> ", "\r\n> ", "" },
    { "\ufeff", "\u200b", "。" }, { "<", "\u2011", ">!" }, { "«\u202f", "\u00ad", "\u202f»" },
    { "**", "\t", "**\xff" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    {
      g_autoptr (HunchGame) game = open_code (codes[i]);
      g_autofree char *puzzle = describe_puzzle (game);
      g_autofree char *lower = g_ascii_strdown (codes[i], -1);
      g_autofree char *upper = g_ascii_strup (codes[i], -1);

      assert_opens (lower, puzzle);
      assert_opens (upper, puzzle);
      for (guint j = 0; j < G_N_ELEMENTS (surroundings); j++)
        for (int at = 1; codes[i][at] != '\0'; at++)
          {
            const char *const *around = surroundings[j];
            g_autofree char *text = g_strdup_printf ("%s%.*s%s%s%s", around[0], at, codes[i],
                                                     around[1], codes[i] + at, around[2]);

            assert_opens (text, puzzle);
          }
    }
}

static void
test_as_people_write (void)
{
  const char *puzzle = "mastermind-4x6x8-original 3166";

  assert_opens ("HUNCHl-7OOQ9-378oJ-XG8SM-4", puzzle);
  assert_opens ("ＨＵＮＣＨ１－７００Ｑ９－３７８０Ｊ－ＸＧ８ＳＭ－４", puzzle);
  assert_opens ("Try this in Hunch: " MASTERMIND_CODE " and tell me how it went", puzzle);
}

static void
test_inside_other_text (void)
{
  static const char *const cases[][2] = {
    { "Hunch 1.0 puzzle: " MASTERMIND_CODE, MASTERMIND_CODE },
    { "Played Hunch 3 times today, try " MASTERMIND_CODE, MASTERMIND_CODE },
    { "Not HUNCH1-700Q9-378 but " MASTERMIND_CODE ", says Hunch", MASTERMIND_CODE },
    { "hunch --puzzle=" MINES_CODE " is 9x9: 10 mines", MINES_CODE },
    { "Game ID: " MINES_ID, MINES_ID },
    { MINES_ID " good luck", MINES_ID },
    { MINES_ID " a bad deal, 100% fair", MINES_ID },
    { "Hunch opens level 2 " MINES_ID ", at 9:30", MINES_ID },
    { "これを解いて" MINES_ID "ください", MINES_ID },
    { "https://example.org/puzzles/js/mines.html#" MINES_ID, MINES_ID },
    { "https://example.org/puzzles/js/mines.html#7x5%3A6%2C2%2Cme3fe62424", MINES_ID },
    { "https://example.org/?to=mines.html%237x5%253a6%252c2%252cme3fe62424&a=1", MINES_ID },
    { "[7x5:6,2,me3f…](https://example.org/mines.html#" MINES_ID ")", MINES_ID },
    { "sgtpuzzles:mines:" MINES_ID, MINES_ID },
    { "9:0,5,m9e255910e15b5d11735d8", "9x9:0,5,m9e255910e15b5d11735d8" },
    { "Mines 9n10:0,5,m9e255910e15b5d11735d8", "9x9:0,5,m9e255910e15b5d11735d8" },
    { "guess.html#" GUESS_ID, GUESS_ID },
    { "FROM: a pal, " GUESS_ID, GUESS_ID },
    { "Try c8p5g12bM%3A43a957bdde", "c8p5g12bM:43a957bdde" },
    { MINES_ID " or again " MINES_ID, MINES_ID },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (HunchGame) game = open_code (cases[i][1]);
      g_autofree char *puzzle = describe_puzzle (game);

      assert_opens (cases[i][0], puzzle);
    }
}

static void
test_two_puzzles (void)
{
  static const char *const codes[] = { MASTERMIND_CODE, MINES_CODE, GUESS_ID, MINES_ID };

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    {
      g_autoptr (HunchGame) game = open_code (codes[i]);
      g_autofree char *own_code = hunch_puzzle_code_for_game (game, NULL);
      g_autofree char *puzzle = describe_puzzle (game);

      for (guint j = 0; j < G_N_ELEMENTS (codes); j++)
        {
          g_autofree char *text = g_strjoin ("\n", own_code, codes[j], NULL);

          if (i == j)
            assert_opens (text, puzzle);
          else
            g_assert_cmpint (refuse (text), ==, HUNCH_RECORDS_ERROR_AMBIGUOUS);
        }
    }

  g_assert_cmpint (refuse (MINES_ID " " GUESS_ID), ==, HUNCH_RECORDS_ERROR_AMBIGUOUS);
}

static void
test_typos (void)
{
  const char *symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  char code[] = MINES_CODE;

  for (char *at = code + strlen ("HUNCH1"); *at != '\0'; at++)
    {
      char right = *at;

      for (const char *wrong = symbols; *wrong != '\0' && right != '-'; wrong++)
        {
          *at = *wrong;
          if (*wrong != right)
            g_assert_cmpint (refuse (code), ==, HUNCH_RECORDS_ERROR_DAMAGED);
        }

      *at = right;
    }
}

static void
test_cut_off (void)
{
  static const struct
  {
    const char *code;
    gsize shortest;
  } cases[] = { { MASTERMIND_CODE, 5 }, { MINES_CODE, 5 }, { GUESS_ID, 3 }, { MINES_ID, 2 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gsize length = cases[i].shortest; length < strlen (cases[i].code); length++)
      {
        g_autofree char *cut = g_strndup (cases[i].code, length);

        g_assert_cmpint (refuse (cut), ==, HUNCH_RECORDS_ERROR_CUT_OFF);
      }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    HunchRecordsError fault;
  } cases[] = {
    { "", HUNCH_RECORDS_ERROR_NOT_A_CODE },
    { "<b>%s%n</b>", HUNCH_RECORDS_ERROR_NOT_A_CODE },
    { "Hunch daily puzzle", HUNCH_RECORDS_ERROR_NOT_A_CODE },
    { "Played Hunch 3 times, with Hunch 1.0", HUNCH_RECORDS_ERROR_NOT_A_CODE },
    { "I won 9x9: 12 seconds, at 9:30, my 9x9 #1", HUNCH_RECORDS_ERROR_NOT_A_CODE },
    { "Hunch 3 times: HUNCH1-700Q9-378", HUNCH_RECORDS_ERROR_CUT_OFF },
    { "Game ID: 7x5:6,2,me3fe6 good luck", HUNCH_RECORDS_ERROR_CUT_OFF },
    { "4x4:1,0,u800 a good one", HUNCH_RECORDS_ERROR_CUT_OFF },
    { "Game ID: 7x5:6,2,me4fe62424 good luck", HUNCH_RECORDS_ERROR_DAMAGED },
    { "mines.html#9x9n10%23123456789", HUNCH_RECORDS_ERROR_SEED_ONLY },
    { "sgtpuzzles:mines:9x9#123456789", HUNCH_RECORDS_ERROR_SEED_ONLY },
    { "Try 101:0,0,m00", HUNCH_RECORDS_ERROR_PAST_LIMITS },
    { "HUNCH2-700Q9-3780J", HUNCH_RECORDS_ERROR_NEWER_VERSION },
    { "9x9n10#123456789", HUNCH_RECORDS_ERROR_SEED_ONLY },
    { "9x9:r10,u,8f4e2a", HUNCH_RECORDS_ERROR_SEED_ONLY },
    { "c6p4g10Bm#42", HUNCH_RECORDS_ERROR_SEED_ONLY },
    { "101x9:0,0,m00", HUNCH_RECORDS_ERROR_PAST_LIMITS },
    { "3x3:0,0,u008", HUNCH_RECORDS_ERROR_PAST_LIMITS },
    { "99999999999999999999999x9:0,0,m00", HUNCH_RECORDS_ERROR_PAST_LIMITS },
    { "c6p9g10Bm:00", HUNCH_RECORDS_ERROR_PAST_LIMITS },
    { "c6p4g10Bm:7fe44133", HUNCH_RECORDS_ERROR_DAMAGED },
    { "7x5n7:6,2,me3fe62424", HUNCH_RECORDS_ERROR_DAMAGED },
    { "7x5:6,2,me4fe62424", HUNCH_RECORDS_ERROR_DAMAGED },
    { "7x5:7,2,me3fe62424", HUNCH_RECORDS_ERROR_DAMAGED },
    { "7x5:6,2,me3fe6g424", HUNCH_RECORDS_ERROR_DAMAGED },
    { "7x5:6,2,me3fe624244", HUNCH_RECORDS_ERROR_DAMAGED },
    { "4x4:0,0,u8003", HUNCH_RECORDS_ERROR_DAMAGED },
    { "4x4:0,0,u0000", HUNCH_RECORDS_ERROR_DAMAGED },
  };
  g_autofree char *megabyte = g_strnfill (1000000, 'A');

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    if (refuse (cases[i].text) != cases[i].fault)
      g_test_fail_printf ("%s has fault %u", cases[i].text, refuse (cases[i].text));

  g_assert_cmpint (refuse (megabyte), ==, HUNCH_RECORDS_ERROR_PAST_LIMITS);
}

static void
refuse_puzzle (const HunchPuzzle *puzzle)
{
  g_autofree char *code = hunch_base32_code_write (puzzle);

  g_assert_cmpint (refuse (code), ==, HUNCH_RECORDS_ERROR_DAMAGED);
}

static void
test_sound_checksum_unsound_puzzle (void)
{
  g_autofree HunchPuzzle *puzzle = g_new0 (HunchPuzzle, 1);

  puzzle->setup.mastermind = (HunchMastermindSettings){ { 0, 4, 6, FALSE }, 8 };
  refuse_puzzle (puzzle);
  puzzle->setup.mastermind = (HunchMastermindSettings){ { 0, 4, 6, TRUE }, 8, TRUE };
  refuse_puzzle (puzzle);

  puzzle->setup.kind = HUNCH_GAME_KIND_MINEHUNTER;
  puzzle->setup.minehunter = (HunchMinehunterSettings){ { 4, 4, 1 } };
  refuse_puzzle (puzzle);
  puzzle->mines[0] = 1;
  refuse_puzzle (puzzle);
  puzzle->first_cell = 16;
  refuse_puzzle (puzzle);
}

static void
test_no_layout (void)
{
  HunchMastermindSettings hiding = { { HUNCH_PIN_RULE_CLASSIC, 4, 6, TRUE }, 8, TRUE };
  HunchMinehunterSettings usual = USUAL_HUNT;
  HunchGame *games[] = { HUNCH_GAME (hunch_mastermind_game_new (&hiding, NULL)),
                         HUNCH_GAME (hunch_minehunter_game_new (&usual, 1)) };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (HunchGame) game = games[i];
      g_autoptr (GError) error = NULL;

      g_assert_null (hunch_puzzle_code_for_game (game, &error));
      g_assert_error (error, HUNCH_RECORDS_ERROR, HUNCH_RECORDS_ERROR_NO_LAYOUT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/puzzle-code/round-trips", test_round_trips);
  g_test_add_func ("/puzzle-code/version-1", test_version_1);
  g_test_add_func ("/puzzle-code/tatham", test_tatham);
  g_test_add_func ("/puzzle-code/from-a-chat", test_from_a_chat);
  g_test_add_func ("/puzzle-code/as-people-write", test_as_people_write);
  g_test_add_func ("/puzzle-code/inside-other-text", test_inside_other_text);
  g_test_add_func ("/puzzle-code/two-puzzles", test_two_puzzles);
  g_test_add_func ("/puzzle-code/typos", test_typos);
  g_test_add_func ("/puzzle-code/cut-off", test_cut_off);
  g_test_add_func ("/puzzle-code/refusals", test_refusals);
  g_test_add_func ("/puzzle-code/unsound-puzzle", test_sound_checksum_unsound_puzzle);
  g_test_add_func ("/puzzle-code/no-layout", test_no_layout);

  return g_test_run ();
}
