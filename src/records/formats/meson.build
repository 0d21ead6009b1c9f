engine_sources += files(
  'hunch-base32-code.c',
  'hunch-format.c',
  'hunch-puzzle-code.c',
  'hunch-records-error.c',
  'hunch-result.c',
  'hunch-save-mastermind.c',
  'hunch-save-minehunter.c',
  'hunch-save-times.c',
  'hunch-save.c',
  'hunch-scanner.c',
  'hunch-setup.c',
  'hunch-tatham-id.c',
)
