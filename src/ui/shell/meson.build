ui_sources += files(
  'hunch-application.c',
  'hunch-card-row.c',
  'hunch-daily-row.c',
  'hunch-file-opener.c',
  'hunch-game-card.c',
  'hunch-games.c',
  'hunch-home-page.c',
  'hunch-input-guard.c',
  'hunch-instruction.c',
  'hunch-instructions-page.c',
  'hunch-navigator.c',
  'hunch-preferences-dialog.c',
  'hunch-preferences.c',
  'hunch-puzzle-opener.c',
  'hunch-shortcut-row.c',
  'hunch-window-actions.c',
  'hunch-window-input.c',
  'hunch-window-state.c',
  'hunch-window.c',
)

if manette_dep.found()
  ui_sources += files('hunch-pad-input.c')
endif
