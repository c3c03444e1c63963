core_library = static_library(
  'core',
  files(
    'cursor.c',
    'error.c',
    'experiment.c',
    'format.c',
    'i18n.c',
    'law.c',
    'number.c',
    'report.c',
    'runner.c',
    'session.c',
    'settings.c',
    'simd.c',
    'statistics.c',
    'stream.c',
    'summary.c',
    'tally.c',
  ),
  include_directories: source_root,
  dependencies: [glib, gmp, maths, rmath, threads],
)

core = declare_dependency(
  link_with: core_library,
  include_directories: source_root,
  dependencies: [glib, gmp, maths],
)
