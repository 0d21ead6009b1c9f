ui_sources += files(
  'hunch-accessibility.c',
  'hunch-dialogs.c',
  'hunch-drag.c',
  'hunch-quick-start.c',
  'hunch-renderer.c',
)
