resources = gnome.compile_resources(
  'resources',
  'chancelab.gresource.xml',
  source_dir: ['.', '../data'],
)
