desktop_file = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

install_data(
  'icons' / application_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)
foreach folder : ['boards', 'labs']
  install_subdir(folder, install_dir: get_option('datadir') / meson.project_name())
endforeach
