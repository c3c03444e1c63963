drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk)
clipboard_source = executable('clipboard-source', 'clipboard-source.c', dependencies: gtk)
mend_gtk = shared_module('mend-gtk', 'mend-gtk.c', dependencies: adwaita)

on_display = find_program('on-display')
window_environment = {
  'CHANCELAB': window_program.full_path(),
  'CHANCELAB_PRELOAD': mend_gtk.full_path(),
  'CHANCELAB_CLI': cli_program.full_path(),
}

foreach name : ['access', 'board', 'draws', 'editor', 'examples', 'experiments', 'export', 'galton', 'labs', 'languages', 'predict', 'puzzles', 'quiz', 'theory', 'throws']
  test(
    'window-' + name,
    on_display,
    # Only the system's own Python has the GObject bindings.
    args: ['/usr/bin/python3', files('../tap.py', 'test_' + name + '.py')],
    env: window_environment,
    depends: [cli_program, clipboard_source, drag_source, translations, mend_gtk, window_program],
    protocol: 'tap',
    suite: 'window',
    is_parallel: false,
    timeout: name == 'languages' ? 1800 : 900,
  )
endforeach
