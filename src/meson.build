source_root = include_directories('.')

config = configuration_data()
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('LAB_APPLICATION_ID', application_id)
config.set_quoted('LAB_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('LAB_SCHEMA_DIR', get_option('prefix') / schema_dir)
config.set_quoted('LAB_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)

# Each layer gets only its own dependencies and the layers above it here.
subdir('core')
subdir('draw')
subdir('board')
subdir('experiments')
subdir('quiz')
subdir('lab')
subdir('cli')
subdir('app')
