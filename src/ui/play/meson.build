ui_sources += files(
  'hunch-clock-button.c',
  'hunch-game-page-actions.c',
  'hunch-game-page-coach.c',
  'hunch-game-page-review.c',
  'hunch-game-page.c',
  'hunch-game-panel.c',
  'hunch-play-area.c',
)
