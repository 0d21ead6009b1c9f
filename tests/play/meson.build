level_play = files('level-play.c')

engine_tests += {
  'play/levels': files('test-levels.c') + level_play + sample_games,
  'play/field-editor': files('test-field-editor.c') + mine_play,
  'play/minehunter-coach': files('test-minehunter-coach.c') + coached_play,
  'play/mastermind-coach': files('test-mastermind-coach.c') + code_play,
  'play/peg-levels': files('test-peg-levels.c') + sample_games + code_play,
  'play/playback': files('test-playback.c') + sample_games,
  'play/position-game': files('test-position-game.c') + mine_checks,
  'play/session': files('test-session.c') + sample_games + signal_log,
  'play/standing': files('test-standing.c') + records_fixture,
  'play/trail': files('test-trail.c') + level_play,
  'play/guide': files('test-guide.c') + records_fixture,
  'play/match': files('test-match.c') + records_fixture,
}
