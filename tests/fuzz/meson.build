fuzz_seeds = {
  'code': 'seeds/code',
  'file': 'seeds/file',
  'position': 'seeds/position',
  'save': '../records/version-1',
}

# Compiled in every build, so that they are linted and never fall behind.
foreach name, seeds : fuzz_seeds
  target = static_library('fuzz-' + name, 'fuzz-' + name + '.c', dependencies: engine_dep)
  if not get_option('fuzzers')
    continue
  endif

  # libFuzzer writes what it finds to the first folder that it is given, so that one is scratch.
  corpus = custom_target(output: name + '-corpus', command: ['mkdir', '-p', '@OUTPUT@'])
  test(
    name,
    executable(
      'fuzz-' + name,
      link_whole: target,
      link_args: '-fsanitize=fuzzer',
      dependencies: engine_dep,
    ),
    args: ['-seed=1', '-runs=30000', corpus, meson.current_source_dir() / seeds],
    suite: 'fuzz',
    env: test_env,
    timeout: 300,
  )
endforeach
