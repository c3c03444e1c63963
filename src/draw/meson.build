draw_library = static_library(
  'draw',
  files(
    'axis.c',
    'bars.c',
    'canvas.c',
    'caption.c',
    'cells.c',
    'export.c',
    'groups-chart.c',
    'histogram.c',
    'layer.c',
    'name-axis.c',
    'palette.c',
    'plate.c',
    'plot.c',
    'samples-chart.c',
    'scene.c',
    'stage.c',
    'tray.c',
    'trend.c',
    'why.c',
  ),
  dependencies: [core, pangocairo],
)

draw = declare_dependency(link_with: draw_library, dependencies: [core, pangocairo])
