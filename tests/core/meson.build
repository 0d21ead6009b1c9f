signal_log = files('signal-log.c')

engine_tests += {
  'core/game': files('test-game.c') + signal_log,
  'core/random': files('test-random.c'),
}
