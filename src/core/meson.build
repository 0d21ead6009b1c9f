engine_sources += files(
  'hunch-game.c',
  'hunch-job.c',
  'hunch-locale.c',
  'hunch-random.c',
)
