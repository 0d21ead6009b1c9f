/* Seeded games of Mastermind, for the tests and the benchmark. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

#define STANDARD_TRIES 8
#define MAX_TURNS 16

typedef struct
{
  HunchCodeRules rules;
  HunchCode secret;
  HunchTurn turns[MAX_TURNS];
  guint n_turns;
} Play;

/* The three levels under both pin rules, round and round. */
HunchCodeRules get_standard_rules (guint index);
HunchCodeRules get_random_rules (HunchRandom *random, guint max_codes);
HunchCode parse_code (const HunchCodeRules *rules, const char *digits);
HunchCode get_random_guess (const HunchCodeRules *rules, HunchRandom *random);

/* Every code in ascending order; and, by trying each, those that could be the secret. */
GArray *list_all_codes (const HunchCodeRules *rules);
GArray *play_list_secrets (const Play *self);

Play play_new (HunchCodeRules rules, HunchRandom *random);
/* The guesses are digits, with spaces between them. */
Play play_from_text (HunchCodeRules rules, const char *secret, const char *guesses);
void play_guess (Play *self, HunchCode guess);
/* Guesses at random among the codes that could be the secret, as a careful player does. */
void play_possible_guess (Play *self, HunchRandom *random);
HunchTurnHistory play_get_history (const Play *self, guint n_tries);
gboolean play_is_won (const Play *self);

G_END_DECLS
