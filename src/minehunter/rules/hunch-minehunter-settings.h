/* What is chosen before a game of Minehunter, and what each style of play means. */

#pragma once

#include "minehunter/rules/hunch-field.h"

G_BEGIN_DECLS

#define HUNCH_STARTING_SCORE 10
#define HUNCH_POINTS_PER_CELL 2
#define HUNCH_HINT_COST 10

typedef enum
{
  HUNCH_STYLE_HUNT,
  HUNCH_STYLE_SWEEP,
} HunchStyle;

/* All that sets one style apart from the other. */
typedef struct
{
  /* Otherwise a number shows only under the hunter. */
  gboolean numbers_stay;
  /* As in classic Minesweeper: its mouse, flags without limit, and a clock that waits for the first
   * cell. The hunter goes wherever a move is made. Otherwise a click only walks there. */
  gboolean classic_input;
  /* The first cell is a zero, and zeros uncover their neighbours. */
  gboolean floods;
  gboolean chords;
  gboolean offers_question_marks;
  /* Otherwise uncovering every safe cell wins. */
  gboolean flags_win;
  /* Otherwise time counts, and a hint marks the game as assisted instead of costing points. */
  gboolean keeps_score;
} HunchStyleRules;

const HunchStyleRules *hunch_style_get_rules (HunchStyle style);

typedef enum
{
  HUNCH_FIELD_PRESET_SMALL,
  HUNCH_FIELD_PRESET_BEGINNER,
  HUNCH_FIELD_PRESET_INTERMEDIATE,
  HUNCH_FIELD_PRESET_EXPERT,
  HUNCH_FIELD_PRESET_CUSTOM,
} HunchFieldPreset;

HunchFieldSize hunch_field_preset_get_size (HunchFieldPreset preset);

typedef struct
{
  HunchFieldSize size;
  HunchStyle style;
  gboolean no_guess;
  gboolean question_marks;
} HunchMinehunterSettings;

gboolean hunch_minehunter_settings_are_valid (const HunchMinehunterSettings *settings);

G_END_DECLS
