coached_play = files('coached-play.c')
mine_checks = files('mine-checks.c')
mine_play = files('mine-play.c') + signal_log

engine_tests += {
  'minehunter/classic-mouse': files('test-classic-mouse.c') + mine_play,
  'minehunter/field': files('test-field.c'),
  'minehunter/game': files('test-game.c') + mine_play,
  'minehunter/game-hunt': files('test-game-hunt.c') + mine_play,
  'minehunter/game-no-guess': files('test-game-no-guess.c') + mine_play,
  'minehunter/game-sweep': files('test-game-sweep.c') + mine_play,
  'minehunter/generator': files('test-generator.c') + mine_checks,
  'minehunter/gamble-chooser': files('test-gamble-chooser.c') + mine_checks,
  'minehunter/mine-coach': files('test-mine-coach.c') + coached_play + mine_checks,
  'minehunter/mine-review': files('test-mine-review.c') + coached_play + mine_checks,
  'minehunter/coach-text': (
    files('test-coach-text.c') + coached_play + mine_checks + minehunter_text_sources
  ),
  'minehunter/odds': files('test-odds.c') + mine_checks,
  'minehunter/position-text': files('test-position-text.c'),
  'minehunter/proof': files('test-proof.c') + mine_checks,
  'minehunter/terrain': files('test-terrain.c') + mine_play,
}

slow_tests += {
  'minehunter/mine-review': files('test-mine-review.c') + coached_play + mine_checks,
  'minehunter/gamble-chooser': files('test-gamble-chooser.c') + mine_checks,
  'minehunter/mine-coach': files('test-mine-coach.c') + coached_play + mine_checks,
}
