leak_suppressions = meson.current_source_dir() / 'e2e' / 'harness' / 'leaks.supp'

test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': built_schema_dir,
  'HUNCH_LOCALEDIR': built_locale_dir,
  'HUNCH_SOUNDDIR': sounds.full_path(),
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  # Tests must not be heard on the desktop.
  'PULSE_SERVER': 'unix:/dev/null',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(leak_suppressions),
})

# Each folder adds its programs here: {'suite/name': sources}.
engine_tests = {}
# These run with "-m slow", and only in `meson test --suite slow`.
slow_tests = {}
add_test_setup('quick', exclude_suites: 'slow', is_default: true)

subdir('core')
subdir('mastermind')
subdir('minehunter')
subdir('records')
subdir('play')
subdir('cli')
subdir('data')
subdir('e2e')
subdir('po')
subdir('ui')

programs = {}
foreach path, sources : engine_tests + slow_tests
  name = 'test-' + path.replace('/', '-')
  programs += {path: executable(name, sources, dependencies: engine_dep)}
endforeach

foreach path : engine_tests.keys()
  test(
    path.split('/')[1],
    programs[path],
    suite: path.split('/')[0],
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

foreach path : slow_tests.keys()
  test(
    path.replace('/', '-'),
    programs[path],
    args: ['-m', 'slow'],
    suite: 'slow',
    env: test_env,
    protocol: 'tap',
    timeout: 1200,
  )
endforeach

subdir('endurance')
subdir('bench')
subdir('fuzz')
