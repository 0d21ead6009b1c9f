engine_sources += files(
  'hunch-avf.c',
  'hunch-byte-reader.c',
  'hunch-evf-writer.c',
  'hunch-evf.c',
  'hunch-file-fault.c',
  'hunch-mbf.c',
  'hunch-recording.c',
  'hunch-rmv.c',
)
