engine_sources += files(
  'hunch-files.c',
  'hunch-ledger.c',
  'hunch-records.c',
  'hunch-store-results.c',
  'hunch-store.c',
)
