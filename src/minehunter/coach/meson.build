engine_sources += files(
  'hunch-mine-coach.c',
  'hunch-mine-review.c',
)
