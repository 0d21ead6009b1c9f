/* Codes, and the two rules by which a guess earns its pins. */

#pragma once

#include "core/hunch-random.h"

G_BEGIN_DECLS

#define HUNCH_MIN_PEGS 3
#define HUNCH_MAX_PEGS 6
#define HUNCH_MIN_COLORS 2
#define HUNCH_MAX_COLORS 10

/* In palette order: a game with n colours uses the first n. */
typedef enum
{
  HUNCH_COLOR_RED,
  HUNCH_COLOR_BLUE,
  HUNCH_COLOR_GREEN,
  HUNCH_COLOR_YELLOW,
  HUNCH_COLOR_MAGENTA,
  HUNCH_COLOR_CYAN,
  HUNCH_COLOR_BLANK,
  HUNCH_COLOR_ORANGE,
  HUNCH_COLOR_VIOLET,
  HUNCH_COLOR_SLATE,
  /* A hole not yet filled, unlike blank, which is a peg. */
  HUNCH_COLOR_NONE,
} HunchColor;

typedef enum
{
  /* Each peg of the guess is rated on its own, so one secret peg can earn several pins. */
  HUNCH_PIN_RULE_ORIGINAL,
  /* The board game's: each secret peg is matched at most once. */
  HUNCH_PIN_RULE_CLASSIC,
} HunchPinRule;

typedef struct
{
  HunchPinRule pin_rule;
  guint n_pegs;
  guint n_colors;
  /* Whether the secret may repeat a colour. A guess always may. */
  gboolean repeats;
} HunchCodeRules;

/* Only the first n_pegs pegs count; each is a HunchColor. */
typedef struct
{
  guint8 pegs[HUNCH_MAX_PEGS];
} HunchCode;

typedef struct
{
  guint8 black;
  guint8 white;
} HunchPins;

typedef struct
{
  HunchCode guess;
  HunchPins pins;
} HunchTurn;

gboolean hunch_code_rules_are_valid (const HunchCodeRules *rules);
guint hunch_code_rules_count_secrets (const HunchCodeRules *rules);

HunchCode hunch_code_empty (void);
HunchCode hunch_code_random (const HunchCodeRules *rules, HunchRandom *random);
gboolean hunch_code_equal (const HunchCodeRules *rules, const HunchCode *a, const HunchCode *b);

/* Whether every hole holds one of the game's colours. */
gboolean hunch_code_is_complete (const HunchCodeRules *rules, const HunchCode *code);
/* Whether it is complete and repeats no colour that it may not. */
gboolean hunch_code_can_be_secret (const HunchCodeRules *rules, const HunchCode *code);

HunchPins
hunch_code_score (const HunchCodeRules *rules, const HunchCode *secret, const HunchCode *guess);

/* Pegs as text are the digits 1 to 9, 0 for the tenth colour and "." for an empty hole. */
char *hunch_code_to_digits (const HunchCodeRules *rules, const HunchCode *code);
gboolean hunch_code_from_digits (const HunchCodeRules *rules, const char *digits, HunchCode *code);

static inline gboolean
hunch_pins_equal (HunchPins a, HunchPins b)
{
  return a.black == b.black && a.white == b.white;
}

G_END_DECLS
