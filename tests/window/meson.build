drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk)

foreach name : ['board', 'experiments', 'galton', 'puzzles', 'quiz', 'theory']
  test(
    'window-' + name,
    find_program('on-display'),
    # Only the system's own Python has pyatspi.
    args: ['/usr/bin/python3', files('../tap.py', 'test_' + name + '.py')],
    env: {'CHANCELAB': window_program.full_path(), 'CHANCELAB_CLI': cli_program.full_path()},
    depends: [cli_program, drag_source, window_program],
    protocol: 'tap',
    suite: 'window',
    is_parallel: false,
    timeout: 900,
  )
endforeach
