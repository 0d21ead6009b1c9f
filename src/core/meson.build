engine_sources += files(
  'hunch-day-watch.c',
  'hunch-game.c',
  'hunch-job.c',
  'hunch-locale.c',
  'hunch-random.c',
)
