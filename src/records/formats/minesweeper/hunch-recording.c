#include "records/formats/minesweeper/hunch-recording.h"

/* The modes before it change only how the mines were laid. */
#define FIRST_MODE_WITH_OTHER_RULES 11
#define MAX_NAME_BYTES 256
#define MAX_NAME_CHARACTERS 60

typedef enum
{
  BUTTON_LEFT,
  BUTTON_RIGHT,
  BUTTON_MIDDLE,
  N_BUTTONS
} Button;

static const struct
{
  HunchMouseEvent press;
  HunchMouseEvent release;
} buttons[N_BUTTONS] = {
  [BUTTON_LEFT] = { HUNCH_MOUSE_LEFT_PRESS, HUNCH_MOUSE_LEFT_RELEASE },
  [BUTTON_RIGHT] = { HUNCH_MOUSE_RIGHT_PRESS, HUNCH_MOUSE_RIGHT_RELEASE },
  [BUTTON_MIDDLE] = { HUNCH_MOUSE_MIDDLE_PRESS, HUNCH_MOUSE_MIDDLE_RELEASE },
};

/* The recorded player's hand on the mouse. */
typedef struct
{
  HunchMinehunterGame *game;
  gboolean is_down[N_BUTTONS];
  gboolean has_clicked;
} Hand;

HunchRecording *
hunch_recording_new (HunchByteReader *file)
{
  HunchRecording *self = g_new0 (HunchRecording, 1);

  self->file = file;
  self->button_events = g_array_new (FALSE, FALSE, sizeof (HunchRecordedEvent));
  return self;
}

void
hunch_recording_free (HunchRecording *self)
{
  g_array_unref (self->button_events);
  g_free (self->player);
  g_free (self);
}

void
hunch_recording_set_size (HunchRecording *self, guint width, guint height, guint n_mines)
{
  HunchFieldSize size = { width, height, n_mines };
  HunchFileFault fault = hunch_file_fault_for_size (&size);

  hunch_byte_reader_check (self->file, width * height > 0 && n_mines <= width * height,
                           HUNCH_FILE_FOREIGN);
  if (hunch_byte_reader_check (self->file, fault == HUNCH_FILE_SOUND, fault))
    self->size = size;
}

void
hunch_recording_lay_mine (HunchRecording *self, guint column, guint row)
{
  if (hunch_byte_reader_check (self->file, column < self->size.width && row < self->size.height,
                               HUNCH_FILE_WRONG_MINES))
    self->mines[row * self->size.width + column] = TRUE;
}

void
hunch_recording_take_mines (HunchRecording *self, HunchByteReader *places)
{
  for (guint i = 0; i < self->size.n_mines; i++)
    {
      guint column = hunch_byte_reader_take (places, 1);

      hunch_recording_lay_mine (self, column, hunch_byte_reader_take (places, 1));
    }
}

void
hunch_recording_check_mode (HunchRecording *self, guint mode)
{
  hunch_byte_reader_check (self->file, mode < FIRST_MODE_WITH_OTHER_RULES, HUNCH_FILE_OTHER_RULES);
}

/* The older formats do not name their code page, so what is not UTF-8 shows as U+FFFD. */
void
hunch_recording_set_player (HunchRecording *self, HunchByteReader name)
{
  g_autofree char *bytes = g_strndup ((const char *) name.at,
                                      MIN (hunch_byte_reader_count_left (&name), MAX_NAME_BYTES));
  g_autofree char *valid = g_utf8_make_valid (bytes, -1);
  GString *line = g_string_new (NULL);
  const char *at = valid;

  for (guint i = 0; i < MAX_NAME_CHARACTERS && *at != '\0'; i++, at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (
          line, g_unichar_iscntrl (character) || g_unichar_isspace (character) ? ' ' : character);
    }

  g_free (self->player);
  self->player = g_strstrip (g_string_free (line, FALSE));
  if (*self->player == '\0')
    g_clear_pointer (&self->player, g_free);
}

void
hunch_recording_add_event (HunchRecording *self, HunchRecordedEvent event)
{
  if (!hunch_byte_reader_check (self->file,
                                event.act >= HUNCH_RECORDED_MOVE &&
                                    event.act <= HUNCH_RECORDED_MIDDLE_CHANGE &&
                                    self->cell_pixels > 0,
                                HUNCH_FILE_DAMAGED))
    return;

  /* A clock that was set back must not put the moves out of order. */
  event.time_ms = self->last_time_ms = MAX (event.time_ms, self->last_time_ms);
  if (event.act != HUNCH_RECORDED_MOVE &&
      hunch_byte_reader_check (self->file, self->button_events->len < 2 * HUNCH_MAX_RECORDED_CLICKS,
                               HUNCH_FILE_TOO_LONG))
    g_array_append_val (self->button_events, event);
}

static guint
find_cell (const HunchRecording *self, const HunchRecordedEvent *event)
{
  gint64 column = event->x / self->cell_pixels;
  gint64 row = event->y / self->cell_pixels;

  if (event->x < 0 || event->y < 0 || column >= self->size.width || row >= self->size.height)
    return HUNCH_NO_CELL;

  return (guint) (row * self->size.width + column);
}

static void
set_button (Hand *hand, Button button, gboolean is_down, guint cell)
{
  /* Some programs start to record at the release that opens the first cell. */
  if (!hand->has_clicked && button == BUTTON_LEFT && !is_down)
    hunch_minehunter_game_use_mouse (hand->game, HUNCH_MOUSE_LEFT_PRESS, cell);

  hand->has_clicked = TRUE;
  hand->is_down[button] = is_down;
  hunch_minehunter_game_use_mouse (hand->game,
                                   is_down ? buttons[button].press : buttons[button].release, cell);
}

static void
act_out (Hand *hand, HunchRecordedAct act, guint cell)
{
  if (act >= HUNCH_RECORDED_LEFT_CHANGE)
    {
      Button button = (Button) (act - HUNCH_RECORDED_LEFT_CHANGE);

      set_button (hand, button, !hand->is_down[button], cell);
    }
  else if (act == HUNCH_RECORDED_SECOND_PRESS)
    set_button (hand, hand->is_down[BUTTON_LEFT] ? BUTTON_RIGHT : BUTTON_LEFT, TRUE, cell);
  else if (act != HUNCH_RECORDED_EARLY_FLAG)
    {
      guint index = act - HUNCH_RECORDED_LEFT_PRESS;

      set_button (hand, (Button) (index / 2), index % 2 == 0, cell);
    }
  else if (cell != HUNCH_NO_CELL)
    hunch_minehunter_game_toggle_flag (hand->game, cell);
}

/* Nobody attends the game, so its clock stands wherever it is set. */
static void
play_events (const HunchRecording *self, HunchGame *game)
{
  Hand hand = { HUNCH_MINEHUNTER_GAME (game) };
  guint64 start_ms = 0;

  for (guint i = 0; i < self->button_events->len && !hunch_game_is_over (game); i++)
    {
      const HunchRecordedEvent *event = &g_array_index (self->button_events, HunchRecordedEvent, i);

      if (hunch_game_get_state (game) == HUNCH_GAME_STATE_READY)
        start_ms = event->time_ms;
      hunch_game_set_elapsed_ms (game, event->time_ms - start_ms);
      act_out (&hand, event->act, find_cell (self, event));
    }

  if (hunch_game_get_state (game) == HUNCH_GAME_STATE_PLAYING)
    hunch_game_set_elapsed_ms (game, self->last_time_ms - start_ms);
}

HunchMinehunterGame *
hunch_recording_play (HunchRecording *self)
{
  const HunchMinehunterSettings settings = { self->size, HUNCH_STYLE_SWEEP,
                                             .question_marks = self->question_marks };
  g_autoptr (HunchMinehunterGame) game = NULL;
  g_autoptr (HunchField) field = NULL;

  if (!hunch_byte_reader_is_sound (self->file))
    return NULL;

  field = hunch_field_new (self->size.width, self->size.height, self->mines);
  if (!hunch_byte_reader_check (self->file,
                                hunch_field_get_size (field)->n_mines == self->size.n_mines,
                                HUNCH_FILE_WRONG_MINES))
    return NULL;

  game = hunch_minehunter_game_new_on_field (&settings, field);
  play_events (self, HUNCH_GAME (game));
  if (!hunch_byte_reader_check (self->file,
                                self->stated_result == HUNCH_GAME_STATE_READY ||
                                    self->stated_result == hunch_game_get_state (HUNCH_GAME (game)),
                                HUNCH_FILE_WRONG_RESULT))
    return NULL;

  return g_steal_pointer (&game);
}
