mine_checks = files('mine-checks.c')

engine_tests += {
  'minehunter/generator': files('test-generator.c') + mine_checks,
  'minehunter/odds': files('test-odds.c') + mine_checks,
  'minehunter/position-text': files('test-position-text.c'),
  'minehunter/proof': files('test-proof.c') + mine_checks,
}
