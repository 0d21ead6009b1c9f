sounds = custom_target(
  'sounds',
  input: ['instruments.txt', 'mastermind.txt', 'minehunter.txt'],
  output: 'sounds',
  command: [python, '-B', files('../../build-aux/compile-sounds.py'), '@OUTPUT@', '@INPUT@'],
  depend_files: files('../../build-aux/source_lines.py', '../../build-aux/synthesizer.py'),
  build_by_default: gsound_dep.found(),
  install: gsound_dep.found(),
  install_dir: datadir / meson.project_name(),
)

# Where a program that is not installed finds them.
meson.add_devenv({'HUNCH_SOUNDDIR': sounds.full_path()})
