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
benchmark(
  'statistics-page',
  system_python,
  args: [on_desktop, '1280x1024', bench_statistics_page],
  env: display_env,
)

# The window's benchmarks, in the suite "window".
window_env = {'GSETTINGS_SCHEMA_DIR': built_schema_dir}

benchmark(
  'launch',
  system_python,
  args: [
    on_desktop,
    '1920x1080',
    executable(
      'bench-launch',
      files('bench-launch.c', 'samples.c') + sample_games,
      dependencies: [engine_dep, x11_dep],
    ),
    hunch,
    executable('empty-window', 'empty-window.c', dependencies: adwaita_dep),
  ],
  depends: compiled_schemas,
  suite: 'window',
  env: window_env,
  timeout: 300,
)

if gsound_dep.found() and manette_dep.found()
  benchmark(
    'sound',
    system_python,
    args: ['-B', files('bench_sound.py')],
    depends: [hunch, compiled_schemas, sounds],
    suite: 'window',
    env: e2e_env + {'PYTHONPATH': meson.project_source_root() / 'tests' / 'e2e'},
    timeout: 300,
  )
endif

bench_window = executable(
  'bench-window',
  files('bench-window.c', 'samples.c', 'stage.c') + sample_games,
  dependencies: [robot_dep, ui_dep],
)

foreach name, desktop : {
  'frames': ['1920x1080', {}],
  'frames-gl': ['1920x1080', {'GSK_RENDERER': 'gl'}],
  'frames-scale-2': ['3840x2160', {'GDK_SCALE': '2'}],
  'frames-scale-2-gl': ['3840x2160', {'GDK_SCALE': '2', 'GSK_RENDERER': 'gl'}],
}
  benchmark(
    name,
    system_python,
    args: [on_desktop, desktop[0], bench_window],
    depends: compiled_schemas,
    suite: 'window',
    env: window_env + desktop[1],
    timeout: 300,
  )
endforeach
