bare_loop = executable('bare-loop', 'bare-loop.c')
empty_window = executable('empty-window', 'empty-window.c', dependencies: adwaita)
probe = shared_module('probe', 'probe.c', dependencies: [dependency('dl'), gtk])
executable('random-bytes', 'random-bytes.c', dependencies: core)

foreach name, programs : {
  'rates': [cli_program],
  'commands': [cli_program, bare_loop],
  'boards': [cli_program],
  'observed': [cli_program],
}
  benchmark(name, python, args: ['-B', files(name + '.py'), programs], timeout: 0, verbose: true)
endforeach

foreach name, programs : {'window': [probe, empty_window], 'exports': [probe]}
  benchmark(
    name,
    on_display,
    args: ['/usr/bin/python3', files(name + '.py'), programs],
    env: window_environment,
    depends: [cli_program, window_program],
    timeout: 0,
    verbose: true,
  )
endforeach
