ui_sources += files(
  'hunch-calendar-day.c',
  'hunch-calendar-page.c',
  'hunch-chart.c',
  'hunch-csv-export.c',
  'hunch-daily-mark.c',
  'hunch-figure-tile.c',
  'hunch-figures-view.c',
  'hunch-history-row.c',
  'hunch-history-view.c',
  'hunch-skill-view.c',
  'hunch-statistics-page.c',
)
