minehunter_sources = files(
  'hunch-clue-grid.c',
  'hunch-field.c',
  'hunch-generator.c',
  'hunch-mine-error.c',
  'hunch-position.c',
)
