# Free of GTK, so that they can be tested on their own.
mastermind_text_sources = files(
  'hunch-code-step-text.c',
  'hunch-color-names.c',
  'hunch-mastermind-coach-text.c',
)

ui_sources += mastermind_text_sources + files(
  'hunch-answer-area.c',
  'hunch-color-keys.c',
  'hunch-guess-row.c',
  'hunch-mastermind-actions.c',
  'hunch-mastermind-board-text.c',
  'hunch-mastermind-board-view.c',
  'hunch-mastermind-card-art.c',
  'hunch-mastermind-keys.c',
  'hunch-mastermind-start.c',
  'hunch-mastermind-views.c',
  'hunch-peg-art.c',
  'hunch-peg-board.c',
  'hunch-peg-button.c',
  'hunch-peg-drag.c',
  'hunch-peg-picture.c',
  'hunch-peg-table.c',
  'hunch-peg.c',
  'hunch-pin-example.c',
  'hunch-pin-view.c',
  'hunch-tile-face.c',
  'hunch-vector-art.c',
  'hunch-wood.c',
)
