/* Seeded games, and ways to play and compare them, for the tests of the records. */

#pragma once

#include "records/statistics/hunch-statistics.h"
#include "records/store/hunch-records.h"

G_BEGIN_DECLS

/* With random settings and no move. The player never hides the code, and guesses are allowed. */
HunchGame *sample_game_new (HunchGameKind kind, HunchRandom *random);

/* Does something that a player might, which the rules may refuse. */
void sample_game_act (HunchGame *game, HunchRandom *random);

/* Regular Mastermind, with the secret red, blue, green, yellow. */
HunchGame *sample_mastermind_new (void);
void sample_mastermind_guess (HunchGame *game, const char *digits);
/* For any game in which the computer hides the code. */
void sample_mastermind_win (HunchGame *game);

/* By what the models tell of the games, not by their saves. */
void assert_same_game (HunchGame *game, HunchGame *expected);

/* The setup, then the secret, or "@" and the first cell followed by the cells with mines. */
char *describe_puzzle (HunchGame *game);

/* Results of a few setups, the last of them Hunt's; the games themselves are left out. */
void write_sample_history (const char *folder, guint n_games);

GListModel *load_history (HunchRecords *records);
guint count_games (HunchRecords *records);

char *read_fixture (const char *name);
void remove_tree (const char *path);
/* For the length of one test. G_TEST_OPTION_ISOLATE_DIRS leaks, and hides GTK's own data. */
const char *make_folder (void);

G_END_DECLS
