lab_library = static_library(
  'lab',
  files('lab.c', 'reader.c', 'writer.c'),
  dependencies: [experiments, quiz],
)

lab = declare_dependency(link_with: lab_library, dependencies: [experiments, quiz])
