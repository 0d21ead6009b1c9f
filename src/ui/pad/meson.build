if manette_dep.found()
  ui_sources += files(
    'hunch-pad-navigation.c',
    'hunch-pad-reader.c',
    'hunch-pad-state.c',
  )
endif
