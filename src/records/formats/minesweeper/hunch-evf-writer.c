/* A game keeps its moves and not the path of the pointer, so each move is written as one click in
 * the middle of its cell, and the file does not claim to be fit for a ranking. */

#include "config.h"

#include "records/formats/minesweeper/hunch-evf-writer.h"

#include "minehunter/rules/hunch-3bv.h"
#include "records/formats/minesweeper/hunch-evf.h"
#include "records/formats/minesweeper/hunch-recording.h"

/* The newest that all current viewers read. */
#define VERSION 3
#define CELL_PIXELS 16
#define MAX_TIME_MS 0xffffff

typedef struct
{
  GByteArray *bytes;
  const HunchFieldSize *size;
  /* A byte for each cell. The format has no question marks, so one counts as no flag. */
  guint8 *flags;
  gboolean used_flags;
} Events;

static void
put_number (GByteArray *bytes, guint number, guint n_bytes)
{
  while (n_bytes-- > 0)
    g_byte_array_append (bytes, &(guint8){ number >> n_bytes * 8 }, 1);
}

static void
put_event (Events *events, HunchRecordedAct act, guint64 time_ms, guint cell)
{
  put_number (events->bytes, act, 1);
  put_number (events->bytes, time_ms, 3);
  put_number (events->bytes, cell % events->size->width * CELL_PIXELS + CELL_PIXELS / 2, 2);
  put_number (events->bytes, cell / events->size->width * CELL_PIXELS + CELL_PIXELS / 2, 2);
}

static void
put_click (Events *events, HunchRecordedAct press, guint64 time_ms, guint cell)
{
  put_event (events, HUNCH_RECORDED_MOVE, time_ms, cell);
  put_event (events, press, time_ms, cell);
  put_event (events, press + 1, time_ms, cell);
}

/* Returns whether a flag comes or goes. */
static gboolean
note_mark (Events *events, HunchMineMove move)
{
  gboolean is_flag = move.kind == HUNCH_MINE_MOVE_FLAG;

  if (move.kind == HUNCH_MINE_MOVE_WALK || events->flags[move.cell] == is_flag)
    return FALSE;

  events->flags[move.cell] = is_flag;
  events->used_flags = TRUE;
  return TRUE;
}

static void
put_move (Events *events, HunchMineMove move, guint64 time_ms)
{
  if (move.kind == HUNCH_MINE_MOVE_CHORD)
    put_click (events, HUNCH_RECORDED_MIDDLE_PRESS, time_ms, move.cell);
  else if (move.kind == HUNCH_MINE_MOVE_GIVE_UP)
    put_event (events, HUNCH_RECORDED_MOVE, time_ms, move.cell);
  else if (hunch_mine_move_needs_field (move))
    put_click (events, HUNCH_RECORDED_LEFT_PRESS, time_ms, move.cell);
  else if (note_mark (events, move))
    put_click (events, HUNCH_RECORDED_RIGHT_PRESS, time_ms, move.cell);
}

static void
put_moves (Events *events, HunchGame *game)
{
  guint n_moves;
  const HunchMineMove *moves =
      hunch_minehunter_game_get_moves (HUNCH_MINEHUNTER_GAME (game), &n_moves);
  guint i = 0;

  for (; !hunch_mine_move_needs_field (moves[i]); i++)
    note_mark (events, moves[i]);
  for (guint cell = 0; cell < hunch_field_size_count_cells (events->size); cell++)
    if (events->flags[cell])
      put_event (events, HUNCH_RECORDED_EARLY_FLAG, 0, cell);

  for (; i < n_moves; i++)
    put_move (events, moves[i], hunch_game_get_move_time (game, i));
  put_number (events->bytes, HUNCH_EVF_END_WITHOUT_CHECKSUM, 1);
}

static void
put_texts (GByteArray *bytes)
{
  static const char program[] = "Hunch " PACKAGE_VERSION;
  /* The program, the player, a contest, an id, two dates, the country and the device. */
  const char *texts[] = { program, "", "", "", "0", "0", "", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_byte_array_append (bytes, (const guint8 *) texts[i], strlen (texts[i]) + 1);
}

static void
put_mines (GByteArray *bytes, const HunchField *field)
{
  for (guint cell = 0; cell < hunch_field_size_count_cells (hunch_field_get_size (field)); cell++)
    {
      if (cell % 8 == 0)
        put_number (bytes, 0, 1);
      if (hunch_field_has_mine (field, cell))
        bytes->data[bytes->len - 1] |= HUNCH_EVF_FIRST_BIT >> cell % 8;
    }
}

static guint64
get_end_time (HunchGame *game)
{
  return hunch_game_get_move_time (game, hunch_game_get_n_moves (game) - 1);
}

gboolean
hunch_evf_can_write (HunchGame *game)
{
  if (!HUNCH_IS_MINEHUNTER_GAME (game) || !hunch_game_is_over (game) ||
      !hunch_minehunter_game_get_rules (HUNCH_MINEHUNTER_GAME (game))->classic_input)
    return FALSE;

  /* Moves without a time come first, and HUNCH_NO_TIME is past any limit. */
  return hunch_game_get_move_time (game, 0) <= MAX_TIME_MS && get_end_time (game) <= MAX_TIME_MS;
}

GBytes *
hunch_evf_write (HunchGame *game)
{
  const HunchField *field = hunch_minehunter_game_get_field (HUNCH_MINEHUNTER_GAME (game));
  const HunchFieldSize *size = hunch_field_get_size (field);
  g_autofree guint8 *flags = g_malloc0 (hunch_field_size_count_cells (size));
  g_autoptr (GByteArray) event_bytes = g_byte_array_new ();
  Events events = { event_bytes, size, flags };
  gboolean won = hunch_game_get_state (game) == HUNCH_GAME_STATE_WON;
  GByteArray *bytes;

  g_return_val_if_fail (hunch_evf_can_write (game), NULL);

  put_moves (&events, game);

  bytes = g_byte_array_new ();
  put_number (bytes, VERSION, 1);
  put_number (bytes, (won ? HUNCH_EVF_WON : 0) | (events.used_flags ? 0 : HUNCH_EVF_NO_FLAGS), 1);
  /* No special settings. */
  put_number (bytes, 0, 1);
  put_number (bytes, size->height, 1);
  put_number (bytes, size->width, 1);
  put_number (bytes, size->n_mines, 2);
  put_number (bytes, CELL_PIXELS, 1);
  /* The standard mode. */
  put_number (bytes, 0, 2);
  put_number (bytes, hunch_3bv_count (field, NULL), 2);
  put_number (bytes, get_end_time (game), 3);
  put_texts (bytes);
  put_mines (bytes, field);
  g_byte_array_append (bytes, event_bytes->data, event_bytes->len);
  return g_byte_array_free_to_bytes (bytes);
}
