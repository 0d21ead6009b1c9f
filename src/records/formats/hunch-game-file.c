#include "records/formats/hunch-game-file.h"

#include "minehunter/solver/hunch-position-text.h"
#include "records/formats/hunch-puzzle-code.h"
#include "records/formats/minesweeper/hunch-recording.h"

typedef struct Format Format;
struct Format
{
  const char *suffix;
  gboolean (*read) (HunchGameFile *self, const Format *format, GBytes *contents, GError **error);
  HunchGameFileKind kind;
  void (*read_recording) (HunchByteReader *file, HunchRecording *recording);
};

static gboolean
read_binary (HunchGameFile *self, const Format *format, GBytes *contents, GError **error)
{
  HunchFileFault fault = HUNCH_FILE_SOUND;
  HunchByteReader file = hunch_byte_reader_for_file (contents, &fault);
  g_autoptr (HunchRecording) recording = hunch_recording_new (&file);

  format->read_recording (&file, recording);
  self->game = HUNCH_GAME (hunch_recording_play (recording));
  if (self->game == NULL)
    return hunch_file_fault_report (fault, error);

  self->player = g_steal_pointer (&recording->player);
  return TRUE;
}

static HunchFileFault
check_written_board (const HunchPosition *position, const HunchField *field)
{
  const HunchFieldSize *size = &position->size;

  if (hunch_field_get_size (field)->n_mines != size->n_mines)
    return HUNCH_FILE_WRONG_MINES;

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    if (position->clues[cell] >= 0 &&
        (guint) position->clues[cell] != hunch_field_get_number (field, cell))
      return HUNCH_FILE_WRONG_MINES;

  return hunch_file_fault_for_size (size);
}

static gboolean
read_text (HunchGameFile *self, const Format *format, GBytes *contents, GError **error)
{
  g_autoptr (HunchField) field = NULL;
  g_autoptr (HunchPosition) position = NULL;
  HunchMinehunterSettings settings = { .style = HUNCH_STYLE_SWEEP };
  HunchFileFault fault;
  guint first_cell;

  position = hunch_position_parse_with_mines (
      g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), &field, &first_cell, error);
  if (position == NULL)
    return FALSE;

  if (field == NULL)
    {
      self->kind = HUNCH_GAME_FILE_POSITION;
      self->position = g_steal_pointer (&position);
      return TRUE;
    }

  fault = check_written_board (position, field);
  if (fault != HUNCH_FILE_SOUND)
    return hunch_file_fault_report (fault, error);

  settings.size = position->size;
  self->game = HUNCH_GAME (first_cell == HUNCH_NO_CELL
                               ? hunch_minehunter_game_new_on_field (&settings, field)
                               : hunch_minehunter_game_new_puzzle (&settings, field, first_cell));
  return TRUE;
}

static gboolean
read_code (HunchGameFile *self, const Format *format, GBytes *contents, GError **error)
{
  g_autofree char *text =
      g_strndup (g_bytes_get_data (contents, NULL),
                 MIN (g_bytes_get_size (contents), HUNCH_MAX_PUZZLE_CODE_BYTES + 1));

  self->game = hunch_puzzle_code_open (text, error);
  return self->game != NULL;
}

static const Format formats[] = {
  { "mbf", read_binary, HUNCH_GAME_FILE_BOARD, hunch_mbf_read },
  { "mine", read_text, HUNCH_GAME_FILE_BOARD },
  { "avf", read_binary, HUNCH_GAME_FILE_REPLAY, hunch_avf_read },
  { "rmv", read_binary, HUNCH_GAME_FILE_REPLAY, hunch_rmv_read },
  { "evf", read_binary, HUNCH_GAME_FILE_REPLAY, hunch_evf_read },
  { NULL, read_code, HUNCH_GAME_FILE_CODE },
};

const char *
hunch_game_file_get_suffix (guint index)
{
  g_return_val_if_fail (index < G_N_ELEMENTS (formats), NULL);

  return formats[index].suffix;
}

static const Format *
find_named_format (const char *name)
{
  const char *dot = strrchr (name, '.');

  for (const Format *format = formats; dot != NULL && format->suffix != NULL; format++)
    if (g_ascii_strcasecmp (dot + 1, format->suffix) == 0)
      return format;

  return NULL;
}

gboolean
hunch_game_file_has_known_suffix (const char *name)
{
  return find_named_format (name) != NULL;
}

static gboolean
is_faulty_code (const Format *format, GBytes *contents, const GError *fault)
{
  return format->kind == HUNCH_GAME_FILE_CODE &&
         g_bytes_get_size (contents) <= HUNCH_MAX_PUZZLE_CODE_BYTES &&
         fault->code != HUNCH_RECORDS_ERROR_NOT_A_CODE;
}

/* Most of the formats have no signature, so the only test of one is to read the file by it. */
static gboolean
read_any_format (HunchGameFile *self, GBytes *contents, const Format *named, GError **error)
{
  g_autoptr (GError) telling_fault = NULL;

  for (const Format *format = formats; format < formats + G_N_ELEMENTS (formats); format++)
    {
      g_autoptr (GError) fault = NULL;

      self->kind = format->kind;
      if (format->read (self, format, contents, &fault))
        return TRUE;

      if (format == named || (named == NULL && is_faulty_code (format, contents, fault)))
        telling_fault = g_steal_pointer (&fault);
    }

  if (telling_fault == NULL)
    return hunch_file_fault_report (HUNCH_FILE_FOREIGN, error);

  g_propagate_error (error, g_steal_pointer (&telling_fault));
  return FALSE;
}

HunchGameFile *
hunch_game_file_parse (GBytes *contents, const char *name, GError **error)
{
  g_autoptr (HunchGameFile) self = g_new0 (HunchGameFile, 1);
  gsize length = g_bytes_get_size (contents);

  if (length == 0 || length > HUNCH_MAX_FILE_BYTES)
    {
      hunch_file_fault_report (length == 0 ? HUNCH_FILE_EMPTY : HUNCH_FILE_TOO_LONG, error);
      return NULL;
    }

  if (!read_any_format (self, contents, find_named_format (name), error))
    return NULL;

  /* Anyone can look at a board's mines, or lay out an easy one, so it sets no record. */
  if (self->kind == HUNCH_GAME_FILE_BOARD)
    {
      hunch_game_set_origin (self->game, HUNCH_ORIGIN_PUZZLE);
      hunch_game_mark_retry (self->game);
    }

  return g_steal_pointer (&self);
}

HunchGameFile *
hunch_game_file_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree guint8 *buffer = NULL;
  g_autoptr (GBytes) contents = NULL;
  gsize length;

  if (stream == NULL)
    return NULL;

  /* A byte more than is allowed shows that the file is too long, even if it never ends. */
  buffer = g_malloc (HUNCH_MAX_FILE_BYTES + 1);
  if (!g_input_stream_read_all (G_INPUT_STREAM (stream), buffer, HUNCH_MAX_FILE_BYTES + 1, &length,
                                cancellable, error))
    return NULL;

  contents = g_bytes_new_take (g_steal_pointer (&buffer), length);
  return hunch_game_file_parse (contents, name != NULL ? name : "", error);
}

void
hunch_game_file_free (HunchGameFile *self)
{
  g_clear_object (&self->game);
  g_clear_pointer (&self->position, hunch_position_free);
  g_free (self->player);
  g_free (self);
}
