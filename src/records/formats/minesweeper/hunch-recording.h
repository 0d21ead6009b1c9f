/* What the binary formats of Minesweeper have in common: a board, and what a mouse did on it. */

#pragma once

#include "minehunter/rules/hunch-minehunter-game.h"
#include "records/formats/minesweeper/hunch-byte-reader.h"

G_BEGIN_DECLS

/* Numbered as in EVF, and up to the middle release as in RMV. */
typedef enum
{
  HUNCH_RECORDED_MOVE = 1,
  HUNCH_RECORDED_LEFT_PRESS,
  HUNCH_RECORDED_LEFT_RELEASE,
  HUNCH_RECORDED_RIGHT_PRESS,
  HUNCH_RECORDED_RIGHT_RELEASE,
  HUNCH_RECORDED_MIDDLE_PRESS,
  HUNCH_RECORDED_MIDDLE_RELEASE,
  /* A flag that was placed before the recording began. */
  HUNCH_RECORDED_EARLY_FLAG,
  /* Of left and right, the one that was up goes down. */
  HUNCH_RECORDED_SECOND_PRESS,
  /* The button goes down if it was up, and up if it was down. */
  HUNCH_RECORDED_LEFT_CHANGE,
  HUNCH_RECORDED_RIGHT_CHANGE,
  HUNCH_RECORDED_MIDDLE_CHANGE,
} HunchRecordedAct;

typedef struct
{
  HunchRecordedAct act;
  guint64 time_ms;
  /* In pixels from the board's top left. */
  gint64 x;
  gint64 y;
} HunchRecordedEvent;

typedef struct
{
  /* The faults of the recording are noted here, with those of its bytes. */
  HunchByteReader *file;
  HunchFieldSize size;
  guint8 mines[HUNCH_MAX_SIDE * HUNCH_MAX_SIDE];
  guint cell_pixels;
  gboolean question_marks;
  /* What the file says of the game, if anything: won or lost. */
  HunchGameState stated_result;
  /* NULL if the file names nobody. */
  char *player;
  /* All but the moves of the pointer, which change nothing but the time. */
  GArray *button_events;
  guint64 last_time_ms;
} HunchRecording;

HunchRecording *hunch_recording_new (HunchByteReader *file);
void hunch_recording_free (HunchRecording *self);

/* Each of these checks what it is given, and does nothing once the file has a fault. */
void hunch_recording_set_size (HunchRecording *self, guint width, guint height, guint n_mines);
void hunch_recording_lay_mine (HunchRecording *self, guint column, guint row);
/* A byte for the column and one for the row of each mine. */
void hunch_recording_take_mines (HunchRecording *self, HunchByteReader *places);
/* RMV and EVF number the ways to play alike. */
void hunch_recording_check_mode (HunchRecording *self, guint mode);
void hunch_recording_set_player (HunchRecording *self, HunchByteReader name);
void hunch_recording_add_event (HunchRecording *self, HunchRecordedEvent event);

/* A Sweep on the board, on which the events have been played at their times. NULL if the file has
 * a fault, which this may be the first to find. */
HunchMinehunterGame *hunch_recording_play (HunchRecording *self);

/* The readers of the formats, which docs/minesweeper-files.md describes. */
void hunch_mbf_read (HunchByteReader *file, HunchRecording *recording);
void hunch_avf_read (HunchByteReader *file, HunchRecording *recording);
void hunch_rmv_read (HunchByteReader *file, HunchRecording *recording);
void hunch_evf_read (HunchByteReader *file, HunchRecording *recording);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchRecording, hunch_recording_free)

G_END_DECLS
