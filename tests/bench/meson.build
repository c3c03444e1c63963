bare_loop = executable('bare-loop', 'bare-loop.c')
empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita)
probe = shared_module('probe', 'probe.c', dependencies: [dependency('dl'), gtk])
executable('random-bytes', 'random-bytes.c', dependencies: core)

foreach name, programs : {
  'rates': [cli_program],
  'commands': [cli_program, bare_loop],
  'boards': [cli_program],
}
  benchmark(name, python, args: ['-B', files(name + '.py'), programs], timeout: 0, verbose: true)
endforeach

benchmark(
  'window',
  on_display,
  args: ['/usr/bin/python3', files('window.py'), probe, empty_window],
  env: window_environment,
  depends: [cli_program, window_program],
  timeout: 0,
  verbose: true,
)
