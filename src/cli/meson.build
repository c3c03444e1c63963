cli_sources = files(
  'board-check.c',
  'board-command.c',
  'board-writer.c',
  'command.c',
  'experiment-command.c',
  'main.c',
  'options.c',
  'quiz-command.c',
  'report-text.c',
  'report-writer.c',
  'request.c',
  'samples-writer.c',
)
