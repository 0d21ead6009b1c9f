code_play = files('code-play.c')
peg_play = files('peg-play.c') + signal_log

engine_tests += {
  'mastermind/code': files('test-code.c'),
  'mastermind/code-coach': files('test-code-coach.c') + code_play,
  'mastermind/code-kernel': files('test-code-kernel.c') + code_play,
  'mastermind/code-reasoner': files('test-code-reasoner.c') + code_play,
  'mastermind/code-review': files('test-code-review.c') + code_play,
  'mastermind/code-solver': files('test-code-solver.c') + code_play,
  'mastermind/code-strategy': files('test-code-strategy.c') + code_play,
  'mastermind/game': files('test-game.c') + peg_play,
  'mastermind/game-hiding': files('test-game-hiding.c') + peg_play,
  'mastermind/game-row': files('test-game-row.c') + peg_play,
  'mastermind/logic-puzzle': files('test-logic-puzzle.c') + code_play,
  'mastermind/coach-text': files('test-coach-text.c') + code_play + mastermind_text_sources,
}

slow_tests += {
  'mastermind/code-book': files('test-code-book.c'),
  'mastermind/code-reasoner': files('test-code-reasoner.c') + code_play,
  'mastermind/code-review': files('test-code-review.c') + code_play,
  'mastermind/code-solver': files('test-code-solver.c') + code_play,
  'mastermind/code-strategy': files('test-code-strategy.c') + code_play,
}
