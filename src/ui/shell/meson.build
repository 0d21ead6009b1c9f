ui_sources += files(
  'hunch-application.c',
  'hunch-game-card.c',
  'hunch-games.c',
  'hunch-home-page.c',
  'hunch-instruction.c',
  'hunch-instructions-page.c',
  'hunch-shortcut-row.c',
  'hunch-window-actions.c',
  'hunch-window-input.c',
  'hunch-window.c',
)
