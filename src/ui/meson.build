ui_sources = [resources]
ui_deps = [engine_dep, gtk_dep, adwaita_dep, gmodule_dep]

# Only their headers: each is loaded when it is first needed, so that a launch pays for neither.
foreach library : [gsound_dep, manette_dep]
  ui_deps += library.partial_dependency(compile_args: true)
endforeach

subdir('compat')
subdir('feedback')
subdir('mastermind')
subdir('minehunter')
subdir('pad')
subdir('play')
subdir('shell')
subdir('statistics')
subdir('widgets')

# A library, so that tests and benchmarks can link the real widgets.
ui_lib = static_library('hunch-ui', ui_sources, c_pch: '../pch/ui.h', dependencies: ui_deps)
ui_dep = declare_dependency(link_whole: ui_lib, dependencies: ui_deps)
