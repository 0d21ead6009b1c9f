engine_sources += files(
  'hunch-bests.c',
  'hunch-daily-log.c',
  'hunch-daily-text.c',
  'hunch-game-label.c',
  'hunch-history-entry.c',
  'hunch-result-list.c',
  'hunch-skill-trend.c',
  'hunch-statistics.c',
)
