sample_games = files('sample-games.c')

engine_tests += {
  'records/processes': files('test-processes.c') + sample_games,
  'records/records': files('test-records.c') + sample_games,
  'records/save': files('test-save.c') + sample_games,
}
