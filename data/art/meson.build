art_sheet = custom_target(
  'art-sheet',
  input: [
    'palette.txt',
    'effects.txt',
    'font.txt',
    'ground.txt',
    'hunter.txt',
    'icons.txt',
    'lands.txt',
    'marks.txt',
    'notes.txt',
    'props.txt',
    'scenery.txt',
    'terrain.txt',
  ],
  output: 'sheet.bin',
  command: [python, '-B', files('../../build-aux/compile-art.py'), '@OUTPUT@', '@INPUT@'],
  depend_files: files('../../build-aux/source_lines.py'),
)

art_resources = gnome.compile_resources(
  'hunch-art-resources',
  'art.gresource.xml',
  c_name: 'hunch_art',
  dependencies: art_sheet,
)
