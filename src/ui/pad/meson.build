if manette_dep.found()
  ui_sources += files(
    'hunch-pad-reader.c',
    'hunch-pad-state.c',
  )
endif
