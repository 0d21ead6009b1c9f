ui_sources += files(
  'hunch-accessibility.c',
  'hunch-dialogs.c',
  'hunch-drag.c',
  'hunch-held-key.c',
  'hunch-quick-start.c',
  'hunch-renderer.c',
)
