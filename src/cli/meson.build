cli_sources = files(
  'board-command.c',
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
