foreach name, script : {
  'catalogues': 'check_catalogues.py',
  'checks': 'test_checks.py',
  'lists': 'check_lists.py',
}
  # Verbose, so that missing translations are seen although they pass.
  test(
    name,
    python,
    args: ['-B', files(script)],
    suite: 'po',
    env: test_env,
    verbose: name == 'catalogues',
    timeout: 120,
  )
endforeach

test('nearest', python, args: ['-B', files('test_nearest.py'), hunch_solve], suite: 'po', timeout: 120)
