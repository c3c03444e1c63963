# Our own printf-like functions, so that msgfmt checks every translation that reaches one.
format_flags = ['--flag=_:1:pass-c-format', '--keyword=lab_quick_ngettext:1,2']
foreach function : [
  'add_notice:2',
  'fail_at:3',
  'lab_fail_on_line:3',
  'lab_refuse:2',
  'lab_say:1',
  'lab_text:1',
  'say:2',
]
  format_flags += '--flag=@0@:c-format'.format(function)
endforeach

translations = i18n.gettext(meson.project_name(), preset: 'glib', args: format_flags)[0]
