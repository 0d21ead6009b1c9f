core_sources = files(
  'hunch-random.c',
)
