fuzz_targets = declare_dependency(
  link_with: [static_library('targets', 'targets.c', dependencies: lab), unit_support],
  link_args: '-Wl,--wrap=localeconv',
  dependencies: lab,
)

test(
  'fuzz-cases',
  executable('replay', 'replay.c', dependencies: fuzz_targets),
  env: {'G_TEST_SRCDIR': meson.current_source_dir(), 'LSAN_OPTIONS': leaks},
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)

# It links only in the build that build-aux/fuzz makes.
executable(
  'fuzz',
  'fuzz.c',
  link_args: '-fsanitize=fuzzer',
  dependencies: fuzz_targets,
  build_by_default: false,
)
