engine_sources += files(
  'hunch-code-notes.c',
  'hunch-code.c',
  'hunch-mastermind-game.c',
  'hunch-mastermind-hiding.c',
  'hunch-mastermind-row.c',
  'hunch-mastermind-settings.c',
  'hunch-secret-finder.c',
)
