# Followed by the size of the screen and a command.
on_desktop = ['-B', files('../e2e/on_desktop.py')]

x11_dep = dependency('x11', required: false, disabler: true)
robot_dep = declare_dependency(
  sources: 'robot.c',
  dependencies: [
    dependency('gtk4-x11', required: false, disabler: true),
    dependency('xtst', required: false, disabler: true),
    ui_dep,
    x11_dep,
  ],
)

lifetime_env = display_env
lifetime_env.set('LSAN_OPTIONS', 'suppressions=' + meson.current_source_dir() / '../e2e/harness/leaks.supp')

# These tests leak in places that have not been traced, as the system's libraries have no frame
# pointers. The test "lifetime" looks for leaks.
leaky_env = test_env
leaky_env.set('LSAN_OPTIONS', 'detect_leaks=0')

lifetime = executable(
  'test-lifetime',
  files('../ui/test-lifetime.c', '../ui/widget-probe.c'),
  c_args: '-D_GNU_SOURCE',
  dependencies: [dependency('dl'), ui_dep],
)

renderer = executable('test-renderer', '../ui/test-renderer.c', dependencies: ui_dep)

monkey = executable(
  'test-monkey',
  files('monkey.c', 'sightings.c', 'test-monkey.c'),
  c_args: '-D_DEFAULT_SOURCE',
  dependencies: robot_dep,
)

foreach name, run : {
  'lifetime': {'suite': 'endurance', 'command': [lifetime], 'env': lifetime_env},
  # Not run by default: what it meets depends on timing, and now and then that is a warning.
  'monkey': {'suite': 'slow', 'command': [monkey], 'env': leaky_env},
  'renderer': {'suite': 'ui', 'command': [renderer], 'env': leaky_env},
  'endurance-lifetime': {'suite': 'slow', 'command': [lifetime, '-m', 'slow'], 'env': lifetime_env},
  'endurance-monkey': {'suite': 'slow', 'command': [monkey, '-m', 'slow'], 'env': leaky_env},
}
  test(
    name,
    system_python,
    args: [on_desktop, '1280x1024', run['command']],
    depends: compiled_schemas,
    suite: run['suite'],
    env: run['env'],
    protocol: 'tap',
    timeout: run['suite'] == 'slow' ? 3600 : 600,
  )
endforeach
