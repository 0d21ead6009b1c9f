# Free of GTK, so that they can be tested on their own.
minehunter_text_sources = files(
  'hunch-deduction-sentences.c',
  'hunch-minehunter-sentences.c',
)
