unit_support = static_library('support', 'unit/support.c', dependencies: [board, experiments])

foreach name : [
  'drop',
  'figures',
  'format',
  'laws',
  'number',
  'reader',
  'reader-random',
  'session',
  'settings',
  'statistics',
  'stream',
  'trials',
  'viewport',
]
  program = executable(
    'test-' + name,
    'unit' / 'test-' + name + '.c',
    link_with: unit_support,
    dependencies: [board, experiments],
  )
  # The timeout leaves room for sanitizers on a busy machine.
  test(name, program, protocol: 'tap', suite: 'unit', timeout: 300)
endforeach

python = find_program('python3')

foreach name : ['board', 'laws', 'reports', 'usage']
  test(
    name,
    python,
    args: ['-B', '-m', 'unittest', '-v', 'test_' + name],
    workdir: meson.current_source_dir() / 'cli',
    env: {'CHANCELAB_CLI': cli_program.full_path()},
    depends: cli_program,
    suite: 'cli',
    timeout: 300,
  )
endforeach

subdir('window')
