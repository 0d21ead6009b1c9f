ui_sources += files(
  'hunch-speech.c',
)
