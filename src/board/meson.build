board_library = static_library(
  'board',
  files(
    'all-drops.c',
    'drop.c',
    'load.c',
    'marking.c',
    'marking-grids.c',
    'marking-moves.c',
    'marking-words.c',
    'pegs.c',
    'picture.c',
    'playback.c',
    'reader.c',
    'scanner.c',
    'setting.c',
    'trace.c',
    'viewport.c',
  ),
  dependencies: [draw, gio],
)

board = declare_dependency(link_with: board_library, dependencies: [draw, gio])
