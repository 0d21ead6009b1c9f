engine_sources += files(
  'hunch-daily.c',
  'hunch-game-label.c',
  'hunch-history-entry.c',
  'hunch-statistics.c',
)
