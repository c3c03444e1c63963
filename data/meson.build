datadir = get_option('datadir')

# The whole path, because a desktop's PATH may lack the prefix. The escapes are those of Exec keys.
launched = get_option('prefix') / get_option('bindir') / 'chancelab'
foreach character : ['"', '`', '$']
  launched = launched.replace(character, '\\\\' + character)
endforeach

desktop_file = i18n.merge_file(
  input: configure_file(
    input: application_id + '.desktop.in',
    output: application_id + '.desktop.in',
    configuration: {'program': launched.replace('%', '%%')},
  ),
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_file = i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'mime/packages',
)

icons = datadir / 'icons/hicolor'
install_data('icons' / application_id + '.svg', install_dir: icons / 'scalable/apps')
install_data('icons' / application_id + '-symbolic.svg', install_dir: icons / 'symbolic/apps')

foreach folder : ['boards', 'labs']
  install_subdir(folder, install_dir: datadir / meson.project_name())
endforeach
install_subdir('../docs', install_dir: datadir / 'doc' / meson.project_name(), strip_directory: true)
install_data(
  'completions/chancelab',
  'completions/chancelab-cli',
  install_dir: datadir / 'bash-completion/completions',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

# Also compiled here, for a program that runs from the build folder.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: application_id + '.gschema.xml')
install_data(application_id + '.gschema.xml', install_dir: schema_dir)
