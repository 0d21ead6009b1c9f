foreach name : ['field-motion', 'keys', 'peg-art', 'pixel-art']
  program = executable(
    'test-ui-' + name,
    'test-@0@.c'.format(name),
    'contrast.c',
    dependencies: ui_dep,
  )
  test(name, program, suite: 'ui', env: test_env, protocol: 'tap', timeout: 300)
endforeach

test(
  'sounds',
  executable('test-ui-sounds', 'test-sounds.c', sample_games, dependencies: ui_dep),
  depends: sounds,
  suite: 'ui',
  env: test_env,
  protocol: 'tap',
)

if manette_dep.found()
  program = executable('test-ui-pad-state', 'test-pad-state.c', dependencies: ui_dep)
  test('pad-state', program, suite: 'ui', env: test_env, protocol: 'tap')
endif

# These open windows, each on a display of its own.
display_env = test_env
display_env.set('GDK_BACKEND', 'x11')
display_env.set('GDK_DEBUG', 'gl-disable')
display_env.set('GSK_RENDERER', 'cairo')
display_env.set('GTK_A11Y', 'test')

foreach name : ['brief-label', 'dialogs', 'field-view', 'icons', 'pixel-widgets', 'statistics-page']
  program = executable(
    'test-ui-' + name,
    'test-@0@.c'.format(name),
    'widget-probe.c',
    sample_games,
    dependencies: ui_dep,
  )
  test(
    name,
    system_python,
    args: [on_desktop, '1280x1024', program],
    suite: 'ui',
    env: display_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
