board_library = static_library(
  'board',
  files(
    'drop.c',
    'load.c',
    'pegs.c',
    'picture.c',
    'playback.c',
    'reader.c',
    'scanner.c',
    'trace.c',
    'viewport.c',
  ),
  dependencies: [draw, gio],
)

board = declare_dependency(link_with: board_library, dependencies: [draw, gio])
