engine_sources += files(
  'hunch-calendar.c',
  'hunch-coach.c',
  'hunch-codebreaker.c',
  'hunch-field-editor.c',
  'hunch-field-maker.c',
  'hunch-game-parts.c',
  'hunch-guide.c',
  'hunch-mastermind-coach.c',
  'hunch-mastermind-marks.c',
  'hunch-mastermind-replay.c',
  'hunch-match.c',
  'hunch-mine-judge.c',
  'hunch-minehunter-coach.c',
  'hunch-minehunter-replay.c',
  'hunch-practice.c',
  'hunch-replay.c',
  'hunch-session.c',
  'hunch-standing.c',
  'hunch-worker.c',
)

# Levels.
engine_sources += files(
  'hunch-course-model.c',
  'hunch-extra-puzzle.c',
  'hunch-judge.c',
  'hunch-level-game.c',
  'hunch-level-item.c',
  'hunch-level-run.c',
  'hunch-peg-judge.c',
  'hunch-progress.c',
)
