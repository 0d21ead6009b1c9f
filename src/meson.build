source_includes = include_directories('.', '..')
engine_sources = [level_resources]

subdir('core')
subdir('mastermind')
subdir('minehunter')
subdir('records')
subdir('play')

# Built without GTK, so that a stray include of it fails to compile.
engine_deps = [gio_dep, math_dep]
engine_lib = static_library(
  'hunch-engine',
  engine_sources,
  c_pch: 'pch/engine.h',
  include_directories: source_includes,
  dependencies: engine_deps,
)
engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: source_includes,
  dependencies: engine_deps,
)

subdir('cli')
subdir('ui')

hunch = executable('hunch', 'ui/main.c', dependencies: ui_dep, install: true)
