engine_sources += files(
  'hunch-code-clues.c',
  'hunch-code-coach.c',
  'hunch-code-facts.c',
  'hunch-code-patterns.c',
  'hunch-code-rating.c',
  'hunch-code-reasoner.c',
  'hunch-code-review.c',
  'hunch-code-step.c',
  'hunch-code-sums.c',
  'hunch-code-suppose.c',
  'hunch-logic-puzzle.c',
)
