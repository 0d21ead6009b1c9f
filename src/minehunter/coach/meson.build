engine_sources += files(
  'hunch-field-notes.c',
  'hunch-mine-coach.c',
  'hunch-mine-objection.c',
  'hunch-mine-rating.c',
  'hunch-mine-review.c',
  'hunch-mine-transcript.c',
  'hunch-mine-verdict.c',
  'hunch-missed-deduction.c',
  'hunch-par.c',
)
