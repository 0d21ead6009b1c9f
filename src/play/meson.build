engine_sources += files(
  'hunch-coach.c',
  'hunch-codebreaker.c',
  'hunch-field-maker.c',
  'hunch-game-parts.c',
  'hunch-mastermind-coach.c',
  'hunch-mastermind-replay.c',
  'hunch-minehunter-coach.c',
  'hunch-minehunter-replay.c',
  'hunch-practice.c',
  'hunch-replay.c',
  'hunch-session.c',
  'hunch-worker.c',
)
