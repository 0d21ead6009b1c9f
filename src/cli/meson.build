hunch_solve = executable(
  'hunch-solve',
  files(
    'hunch-cli-levels.c',
    'hunch-cli-mastermind.c',
    'hunch-cli-mines.c',
    'hunch-cli-puzzles.c',
    'hunch-cli-steps.c',
    'hunch-cli.c',
    'main.c',
  ),
  dependencies: engine_dep,
  install: true,
)
