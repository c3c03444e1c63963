quiz_library = static_library(
  'quiz',
  files(
    'picker.c',
    'question.c',
    'quiz.c',
    'round.c',
    'sheet-layout.c',
    'worksheet.c',
  ),
  dependencies: draw,
)

quiz = declare_dependency(link_with: quiz_library, dependencies: draw)
