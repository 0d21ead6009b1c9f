ui_sources += files(
  'hunch-game-text.c',
  'hunch-level-text.c',
  'hunch-mastermind-sounds.c',
  'hunch-minehunter-sounds.c',
  'hunch-narrator.c',
  'hunch-sequencer.c',
  'hunch-soundtrack.c',
  'hunch-speaker.c',
  'hunch-speech.c',
  'hunch-standing-text.c',
  'hunch-tip-text.c',
)
