cli_tests = [
  'mastermind',
  'mines',
  'puzzles',
  'usage',
]

foreach name : cli_tests
  program = executable(
    'test-cli-' + name,
    files('run-cli.c', 'test-' + name + '.c'),
    c_args: '-DHUNCH_SOLVE="@0@"'.format(hunch_solve.full_path()),
    dependencies: engine_dep,
  )
  test(
    name,
    program,
    suite: 'cli',
    depends: hunch_solve,
    env: test_env,
    protocol: 'tap',
    timeout: 300,
  )
endforeach
