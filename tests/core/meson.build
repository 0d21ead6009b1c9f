engine_tests += {
  'core/random': files('test-random.c'),
}
