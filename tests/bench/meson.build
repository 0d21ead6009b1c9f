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

bench_statistics_page = executable(
  'bench-statistics-page',
  files('../ui/widget-probe.c', 'bench-statistics-page.c') + sample_games,
  dependencies: ui_dep,
)
if xvfb_run.found()
  benchmark(
    'statistics-page',
    xvfb_run,
    args: ['--auto-servernum', '--server-args=-screen 0 1280x1024x24', bench_statistics_page],
    env: display_env,
  )
endif
