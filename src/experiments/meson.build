experiments_library = static_library(
  'experiments',
  files(
    'coins/coins.c',
    'coins/flip.c',
    'coins/scene.c',
    'dice/dice.c',
    'dice/die.c',
    'dice/exact.c',
    'dice/notation.c',
    'dice/scene.c',
    'list.c',
    'needles/drop.c',
    'needles/exact.c',
    'needles/needles.c',
    'needles/scene.c',
  ),
  dependencies: draw,
)

experiments = declare_dependency(link_with: experiments_library, dependencies: draw)
