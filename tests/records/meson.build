sample_games = files('sample-games.c')
records_fixture = sample_games + files('records-fixture.c')

engine_tests += {
  'records/course': files('test-course.c'),
  'records/daily': files('test-daily.c') + sample_games,
  'records/game-file': files('test-game-file.c') + sample_games,
  'records/mastermind-levels': files('test-mastermind-levels.c'),
  'records/processes': files('test-processes.c') + sample_games,
  'records/puzzle-code': files('test-puzzle-code.c') + sample_games,
  'records/records': records_fixture + files(
    'test-records-damage.c',
    'test-records-ranking.c',
    'test-records.c',
  ),
  'records/save': files('test-save.c') + sample_games,
  'records/statistics': files('test-statistics.c'),
}

slow_tests += {
  'records/processes': engine_tests['records/processes'],
}

# For build-aux/check-architectures.
executable('print-records', 'print-records.c', sample_games, dependencies: engine_dep)
