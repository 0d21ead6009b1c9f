# Free of GTK, so that they can be tested on their own.
mastermind_text_sources = files(
  'hunch-color-names.c',
  'hunch-mastermind-sentences.c',
)
