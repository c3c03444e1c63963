/* Where the bars of a histogram stand on one canvas, and how tall they are. */
#pragma once

#include "draw/bars.h"
#include "draw/name-axis.h"

typedef enum {
    LAB_SCALE_AUTOMATIC,
    LAB_SCALE_COUNTS,
    LAB_SCALE_PERCENTAGES
} LabScale;

typedef struct {
    LabReport *report; /* NULL in a cleared layout */
    LabReach reach;
    GArray *bars;
    guint group; /* outcomes to a bar */
    LabPlot plot;
    LabNameAxis names; /* where no outcome is a quantity */
} LabBarLayout;

LabBarLayout lab_bar_layout_new(LabReport *report, LabReach reach, LabScale scale,
                                LabCanvas *canvas);
void lab_bar_layout_clear(LabBarLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabBarLayout, lab_bar_layout_clear)

void lab_bar_layout_draw_axes(const LabBarLayout *layout, LabCanvas *canvas);

static inline const LabBar *lab_bar_at(const LabBarLayout *layout, guint index)
{
    return &g_array_index(layout->bars, LabBar, index);
}

static inline double lab_bar_pitch(const LabBarLayout *layout)
{
    return layout->plot.box.width / layout->bars->len;
}

static inline double lab_bar_middle(const LabBarLayout *layout, guint index)
{
    return layout->plot.box.x + (index + 0.5) * lab_bar_pitch(layout);
}

/* Heights on the plot's scale, which is in counts or in shares. */
double lab_bar_height_of(const LabBarLayout *layout, double count);
double lab_bar_observed(const LabBarLayout *layout, guint index);
double lab_bar_observed_beside(const LabBarLayout *layout, guint index);
double lab_bar_expected(const LabBarLayout *layout, guint index);
