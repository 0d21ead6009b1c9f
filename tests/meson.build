test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

# Each folder adds its programs here: {'suite/name': sources}.
engine_tests = {}

subdir('core')
subdir('mastermind')
subdir('minehunter')
subdir('records')
subdir('cli')

foreach path, sources : engine_tests
  program = executable('test-' + path.replace('/', '-'), sources, dependencies: engine_dep)
  test(
    path.split('/')[1],
    program,
    suite: path.split('/')[0],
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

subdir('bench')
