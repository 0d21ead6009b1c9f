engine_tests += {
  'play/session': files('test-session.c') + sample_games + signal_log,
}
