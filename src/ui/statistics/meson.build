ui_sources += files(
  'hunch-chart.c',
  'hunch-figure-tile.c',
  'hunch-figures-view.c',
  'hunch-history-row.c',
  'hunch-history-view.c',
  'hunch-skill-view.c',
  'hunch-statistics-page.c',
)
