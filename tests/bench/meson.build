benchmark(
  'mastermind',
  executable('bench-mastermind', files('bench-mastermind.c') + code_play, dependencies: engine_dep),
  timeout: 600,
)

benchmark(
  'mines',
  executable('bench-mines', files('bench-mines.c') + coached_play, dependencies: engine_dep),
  timeout: 300,
)

benchmark(
  'records',
  executable('bench-records', files('bench-records.c') + sample_games, dependencies: engine_dep),
  timeout: 300,
)
