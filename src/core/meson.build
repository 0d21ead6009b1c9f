core_sources = files(
  'hunch-game.c',
  'hunch-random.c',
)
