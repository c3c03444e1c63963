leaks = 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.txt'
svg_leaks = 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks-svg.txt'

unit_support = static_library('support', 'unit/support.c', dependencies: [board, experiments])

foreach name : [
  'all-drops',
  'coverage',
  'draws',
  'drop',
  'editor',
  'export',
  'figures',
  'format',
  'galton',
  'hidden',
  'lab-file',
  'laws',
  'listing',
  'marking',
  'marking-grids',
  'monty-hall',
  'notation',
  'notation-random',
  'notation-why',
  'number',
  'observed',
  'pin',
  'playback',
  'prediction',
  'puzzles',
  'quiz',
  'reader',
  'reader-random',
  'saving',
  'session',
  'settings',
  'statistics',
  'stream',
  'theory',
  'throws',
  'trials',
  'viewport',
]
  program = executable(
    'test-' + name,
    'unit' / 'test-' + name + '.c',
    link_with: unit_support,
    dependencies: lab,
  )
  test(
    name,
    program,
    protocol: 'tap',
    suite: 'unit',
    env: {'LSAN_OPTIONS': name == 'export' ? svg_leaks : leaks},
    # This leaves room for sanitizers on a busy machine.
    timeout: 300,
  )
endforeach

foreach name : [
  'board',
  'completion',
  'dice',
  'draws',
  'figure',
  'galton',
  'labs',
  'languages',
  'laws',
  'limits',
  'marking',
  'observed',
  'pin',
  'puzzles',
  'quiz',
  'reports',
  'theory',
  'usage',
]
  test(
    name,
    python,
    args: ['-B', files('tap.py', 'cli' / 'test_' + name + '.py')],
    protocol: 'tap',
    env: {'CHANCELAB_CLI': cli_program.full_path(), 'LSAN_OPTIONS': svg_leaks},
    depends: [cli_program, translations],
    suite: 'cli',
    timeout: 300,
  )
endforeach

subdir('fuzz')
subdir('monkey')
subdir('window')
subdir('bench')
