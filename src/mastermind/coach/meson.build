engine_sources += files(
  'hunch-code-coach.c',
  'hunch-code-review.c',
)
