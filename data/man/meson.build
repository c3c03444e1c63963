manuals = []
foreach program : [cli_program, window_program]
  manuals += custom_target(
    input: program.name() + '.1.in',
    output: program.name() + '.1',
    command: [
      python,
      files('../../build-aux/manual.py'),
      '@INPUT@',
      program,
      meson.project_version(),
      get_option('prefix') / datadir,
    ],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach
