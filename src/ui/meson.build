ui_sources = [resources]
ui_deps = [engine_dep, gtk_dep, adwaita_dep]

subdir('compat')
subdir('feedback')
subdir('mastermind')
subdir('minehunter')
subdir('play')
subdir('shell')
subdir('statistics')
subdir('widgets')

# A library, so that tests and benchmarks can link the real widgets.
ui_lib = static_library('hunch-ui', ui_sources, dependencies: ui_deps)
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
