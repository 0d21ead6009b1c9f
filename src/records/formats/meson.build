engine_sources += files(
  'hunch-base32-code.c',
  'hunch-course-reader.c',
  'hunch-course.c',
  'hunch-csv.c',
  'hunch-field-plan.c',
  'hunch-format.c',
  'hunch-game-file.c',
  'hunch-pasted-text.c',
  'hunch-puzzle-code.c',
  'hunch-puzzle-finder.c',
  'hunch-rating.c',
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

subdir('minesweeper')
