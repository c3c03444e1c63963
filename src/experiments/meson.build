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
    'pin/attempt.c',
    'pin/display.c',
    'pin/game.c',
    'pin/pattern.c',
    'pin/pin.c',
    'pin/scene.c',
    'pin/why.c',
  ),
  dependencies: draw,
)

experiments = declare_dependency(link_with: experiments_library, dependencies: draw)
