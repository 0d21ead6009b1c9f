engine_sources += files(
  'hunch-code-notes.c',
  'hunch-code.c',
  'hunch-mastermind-game.c',
  'hunch-mastermind-row.c',
  'hunch-mastermind-settings.c',
  'hunch-pin-check.c',
  'hunch-secret-finder.c',
)
