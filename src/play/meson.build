engine_sources += files(
  'hunch-codebreaker.c',
  'hunch-field-maker.c',
)
