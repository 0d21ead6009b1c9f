ui_sources += files(
  'hunch-container.c',
  'hunch-keys.c',
  'hunch-library.c',
  'hunch-magnifier.c',
  'hunch-pair-box.c',
  'hunch-settings.c',
  'hunch-ticker.c',
  'hunch-transition.c',
  'hunch-widget-utils.c',
  'hunch-wrap-box.c',
)
