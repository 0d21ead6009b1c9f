/* A game and those of its settings under which results can be compared. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"
#include "minehunter/rules/hunch-minehunter-game.h"
#include "records/formats/hunch-scanner.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_GAME_KIND_MASTERMIND,
  HUNCH_GAME_KIND_MINEHUNTER,
} HunchGameKind;

#define HUNCH_N_GAME_KINDS 2

HunchGameKind hunch_game_kind_from_type (GType game_type);
/* For file names and seeds: "mastermind" or "minehunter". */
const char *hunch_game_kind_get_name (HunchGameKind kind);

typedef struct
{
  HunchGameKind kind;
  union
  {
    HunchMastermindSettings mastermind;
    /* Question marks are always off here, as they do not change the game. */
    HunchMinehunterSettings minehunter;
  };
} HunchSetup;

HunchSetup hunch_setup_for_game (HunchGame *game);

/* Whether it is a style of Minehunter that is played for points. */
gboolean hunch_setup_keeps_score (const HunchSetup *self);
/* Whether the player hides a code for the computer to crack. */
gboolean hunch_setup_is_hiding (const HunchSetup *self);

/* Playable setups are equal exactly when their keys are. */
guint hunch_setup_get_key (const HunchSetup *self);
/* Fails unless @key is that of a playable setup. */
gboolean hunch_setup_from_key (HunchSetup *self, guint key);

/* One word, such as "mastermind-4x6x8-original" or "hunt-9x9x10-noguess". */
void hunch_setup_write (const HunchSetup *self, GString *text);
/* Fails unless the setup can be played. */
gboolean hunch_setup_scan (HunchSetup *self, HunchScanner *scanner);

G_END_DECLS
