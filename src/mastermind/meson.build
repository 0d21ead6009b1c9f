mastermind_sources = files(
  'hunch-code.c',
)
