project(
  'chancelab',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

application_id = 'org.chancelab.ChanceLab'
schema_dir = get_option('datadir') / 'glib-2.0/schemas'

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')
python = find_program('python3')

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  # Fused multiply-adds would make a seed's trials depend on the processor.
  '-ffp-contract=off',
  # Lets sqrt be vectorised.
  '-fno-math-errno',
  '-Wshadow',
  '-Wmissing-prototypes',
  '-Wvla',
  # The oldest versions that we support, so that one source builds without warnings on newer ones.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
gio = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gmp = dependency('gmp', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
jansson = dependency('jansson', include_type: 'system')
maths = cc.find_library('m')
pangocairo = dependency('pangocairo', include_type: 'system')
# Static, because Debian's package of it recommends all of R, which our .deb would then bring.
rmath = dependency('libRmath', static: true, include_type: 'system')
threads = dependency('threads')
cc.has_header('Random123/philox.h', required: true)

subdir('src')
subdir('data')
subdir('ui')
subdir('po')

# Here, so that both programs land at the top of the build folder.
window_program = executable(
  'chancelab',
  app_sources,
  resources,
  link_depends: schemas,
  dependencies: [adwaita, gtk, lab],
  install: true,
)
cli_program = executable(
  'chancelab-cli',
  cli_sources,
  dependencies: [jansson, lab],
  install: true,
)

subdir('data/man')

# All that is installed, without the tests.
alias_target('product', manuals, desktop_file, metainfo_file, mime_file, translations)

subdir('tests')
