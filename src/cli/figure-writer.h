/* --figure: a picture of the results, in a file. */
#pragma once

#include "board/drop.h"
#include "cli/options.h"
#include "core/samples.h"
#include "draw/export.h"

typedef enum {
    LAB_VIEW_COUNTS,
    LAB_VIEW_TREND,
    LAB_VIEW_SCENE,
    LAB_VIEW_WHY,
    LAB_VIEW_SAMPLES,
    LAB_VIEWS,
} LabView;

extern const LabSetting lab_figure_setting, lab_view_setting;

/* Refuses a file whose name gives no format. `path` is NULL if no figure is wanted. */
gboolean lab_figure_check_path(const char *path, GError **error);

/* Refuses a view that this run cannot give. */
gboolean lab_options_read_view(const LabOptions *options, const LabModel *model,
                               gboolean takes_samples, LabView *view, GError **error);

/* These replace the file whole or not at all. */
gboolean lab_write_report_figure(LabReport *report, LabView view, const char *path, GError **error);

/* Takes over the samples. */
gboolean lab_write_samples_figure(LabSamples *samples, const char *path, GError **error);

/* With no drop, it has the paths from every column. */
gboolean lab_write_board_figure(const LabBoard *board, const char *name, const LabDrop *drop,
                                LabDropRules rules, const char *path, GError **error);
