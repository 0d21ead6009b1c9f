minehunter_sources = files(
  'hunch-field.c',
  'hunch-position.c',
)
