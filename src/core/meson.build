core_sources = files(
  'hunch-game.c',
  'hunch-locale.c',
  'hunch-random.c',
)
