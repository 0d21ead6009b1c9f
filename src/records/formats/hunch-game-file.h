/* A file that a player opens: a board, a position or a replay from a Minesweeper program, or text
 * with a puzzle code in it. */

#pragma once

#include "core/hunch-game.h"
#include "minehunter/rules/hunch-position.h"

G_BEGIN_DECLS

typedef enum
{
  /* The game is yet to be played. */
  HUNCH_GAME_FILE_BOARD,
  HUNCH_GAME_FILE_CODE,
  /* The game has been played as recorded, which may not have finished it. */
  HUNCH_GAME_FILE_REPLAY,
  /* There is no game, as the file does not say where the mines are. */
  HUNCH_GAME_FILE_POSITION,
} HunchGameFileKind;

typedef struct
{
  HunchGameFileKind kind;
  HunchGame *game;
  HunchPosition *position;
  /* Of a replay: one short line of UTF-8, or NULL. It is not markup. */
  char *player;
} HunchGameFile;

/* Such as "avf", for @index from 0; NULL after the last. */
const char *hunch_game_file_get_suffix (guint index);
gboolean hunch_game_file_has_known_suffix (const char *name);

/* The @contents decide the format. The @name decides only which format's fault is reported. */
HunchGameFile *hunch_game_file_parse (GBytes *contents, const char *name, GError **error);
/* Blocks, and may be called in any thread. */
HunchGameFile *hunch_game_file_load (GFile *file, GCancellable *cancellable, GError **error);
void hunch_game_file_free (HunchGameFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchGameFile, hunch_game_file_free)

G_END_DECLS
