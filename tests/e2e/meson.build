# The system's Python has the modules, and may not be the first on PATH.
system_python = find_program('/usr/bin/python3', 'python3')
# Followed by the size of the screen and a command.
on_desktop = ['-B', files('on_desktop.py')]
e2e_env = {'HUNCH_BUILD_DIR': meson.project_build_root()}

e2e_tests = {
  'application': 'e2e',
  'coach': 'e2e',
  'daily': 'e2e',
  'desktops': 'e2e',
  'field': 'e2e',
  'files': 'e2e',
  'held-keys': 'e2e',
  'keyboards': 'e2e',
  'mastermind': 'e2e',
  'minehunter': 'e2e',
  'orca': 'slow',
  'peg-course': 'e2e',
  'records': 'e2e',
  'screens': 'e2e',
  'sittings': 'e2e',
  'trail': 'e2e',
}
if gsound_dep.found()
  e2e_tests += {'sound': 'e2e'}
endif
if manette_dep.found()
  e2e_tests += {'pad': 'e2e', 'pad-screens': 'slow'}
endif

foreach name, suite : e2e_tests
  test(
    name,
    system_python,
    args: ['-B', files('test_@0@.py'.format(name.underscorify()))],
    depends: [hunch, catalogues, sounds],
    suite: suite,
    env: e2e_env,
    protocol: 'tap',
    # Started first, as they take longest.
    priority: 1,
    timeout: 600,
  )
endforeach
