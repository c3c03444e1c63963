cli_sources = files(
  'board-command.c',
  'command.c',
  'experiment-command.c',
  'main.c',
  'report-text.c',
  'report-writer.c',
  'request.c',
)
