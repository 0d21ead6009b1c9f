benchmark(
  'mastermind',
  executable('bench-mastermind', files('bench-mastermind.c') + code_play, dependencies: engine_dep),
  timeout: 600,
)
