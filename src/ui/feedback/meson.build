ui_sources += files(
  'hunch-speaker.c',
  'hunch-speech.c',
)
