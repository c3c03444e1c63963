stand_ins = []
foreach name : [
  'adw_show_about_window',
  'g_application_run',
  'gtk_native_dialog_show',
  'gtk_print_operation_run',
  'gtk_recent_manager_add_full',
  'lab_choose_file_to_open',
  'lab_choose_file_to_save',
  'lab_choose_files_to_open',
  'lab_results_view_set_report',
  'lab_save_as',
]
  stand_ins += '-Wl,--wrap=' + name
endforeach

monkey = executable(
  'monkey',
  files('actions.c', 'fence.c', 'monkey.c'),
  objects: window_program.extract_all_objects(recursive: false),
  link_args: stand_ins,
  link_depends: schemas,
  link_with: unit_support,
  dependencies: [adwaita, gtk, lab],
)

if get_option('b_sanitize').contains('address')
  test(
    'monkey',
    find_program('run'),
    args: [monkey, '400', '2'],
    suite: 'monkey',
    is_parallel: false,
    timeout: 900,
  )
endif
