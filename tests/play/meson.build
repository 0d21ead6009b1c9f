level_play = files('level-play.c')

engine_tests += {
  'play/levels': files('test-levels.c') + level_play,
  'play/session': files('test-session.c') + sample_games + signal_log,
  'play/trail': files('test-trail.c') + level_play,
}
