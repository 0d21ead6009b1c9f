x11_dep = dependency('x11', required: false, disabler: true)
robot_dep = declare_dependency(
  sources: 'robot.c',
  dependencies: [
    dependency('gtk4-x11', required: false, disabler: true),
    dependency('xtst', required: false, disabler: true),
    x11_dep,
  ],
)

# Mesa, GLib's quark table, and GTK's clipboard and render nodes each leave a few blocks behind. They
# have no frame pointers, so no suppression can tell those from ours. "lifetime" looks for leaks.
leaky_env = test_env
leaky_env.set('LSAN_OPTIONS', 'detect_leaks=0')
# ASan does not see the system's libraries read freed memory, but this makes them crash on it.
leaky_env.set('ASAN_OPTIONS', 'max_free_fill_size=4096:handle_abort=1')

# glibc counts what it has cached for each thread as in use.
heap_env = display_env
heap_env.set('GLIBC_TUNABLES', 'glibc.malloc.tcache_count=0')

lifetime = executable(
  'test-lifetime',
  files('../ui/test-lifetime.c', '../ui/widget-probe.c', 'library-leaks.c'),
  c_args: '-D_GNU_SOURCE',
  dependencies: [dependency('dl'), ui_dep],
)

renderer = executable('test-renderer', '../ui/test-renderer.c', dependencies: ui_dep)

probe_env = leaky_env
probe_env.set('GDK_DEBUG', 'gl-disable')
probe_env.set('GSK_RENDERER', 'cairo')
probe_env.set('GTK_A11Y', 'test')

compat = executable(
  'test-compat',
  files(
    '../ui/compat/probe-accessibility.c',
    '../ui/compat/probe-dialogs.c',
    '../ui/compat/probe-input.c',
    '../ui/compat/probe-layout.c',
    '../ui/compat/probe-start.c',
    '../ui/compat/screen-reader.c',
    '../ui/test-compat.c',
    '../ui/widget-probe.c',
  ),
  dependencies: [adwaita_dep, dependency('gmodule-2.0'), robot_dep],
)

monkey = executable(
  'test-monkey',
  files(
    'monkey-aim.c',
    'monkey-options.c',
    'monkey-tour.c',
    'monkey.c',
    'sightings.c',
    'test-monkey.c',
  ),
  c_args: '-D_DEFAULT_SOURCE',
  dependencies: [robot_dep, ui_dep],
)

foreach name, run : {
  'lifetime': {'suite': 'endurance', 'command': [lifetime], 'env': heap_env},
  'monkey': {'suite': 'endurance', 'command': [monkey], 'env': leaky_env},
  'renderer': {'suite': 'ui', 'command': [renderer], 'env': leaky_env},
  'compat': {'suite': 'slow', 'command': [compat], 'env': probe_env},
  'endurance-lifetime': {'suite': 'slow', 'command': [lifetime, '-m', 'slow'], 'env': heap_env},
  'endurance-monkey': {'suite': 'slow', 'command': [monkey, '-m', 'slow'], 'env': leaky_env},
}
  test(
    name,
    system_python,
    args: [on_desktop, '1280x1024', run['command']],
    depends: [catalogues, compiled_schemas],
    suite: run['suite'],
    env: run['env'],
    protocol: 'tap',
    # Started first, as it takes long.
    priority: name == 'monkey' ? 2 : 0,
    timeout: run['suite'] == 'slow' ? 7200 : 600,
  )
endforeach
