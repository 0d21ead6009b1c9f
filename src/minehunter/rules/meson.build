engine_sources += files(
  'hunch-3bv.c',
  'hunch-classic-mouse.c',
  'hunch-field.c',
  'hunch-minehunter-board.c',
  'hunch-minehunter-game.c',
  'hunch-minehunter-input.c',
  'hunch-minehunter-settings.c',
  'hunch-position.c',
  'hunch-route.c',
  'hunch-sight.c',
  'hunch-sweep-measures.c',
)
