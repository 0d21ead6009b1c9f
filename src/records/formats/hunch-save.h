/* A game as text: its settings, its hidden layout and its moves. See docs/file-formats.md. */

#pragma once

#include "core/hunch-game.h"
#include "records/formats/hunch-format.h"

G_BEGIN_DECLS

/* Enough for more than two million moves. */
#define HUNCH_MAX_SAVE_BYTES (16 * 1024 * 1024)

extern const HunchFormat hunch_save_format;

char *hunch_save_write (HunchGame *game);

/* Replays the moves by the rules. NULL unless all of the text is a sound game. */
HunchGame *hunch_save_read (const char *text, gsize length);

/* Whether the text begins as the save of the game with that id. */
gboolean hunch_save_has_id (const char *text, gsize length, const char *id);

G_END_DECLS
