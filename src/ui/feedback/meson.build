ui_sources += files(
  'hunch-game-text.c',
  'hunch-narrator.c',
  'hunch-speaker.c',
  'hunch-speech.c',
  'hunch-standing-text.c',
)
