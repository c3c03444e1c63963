/* Balls bounce from peg to peg, many at once, and pile up in their bins. */
#include "core/i18n.h"
#include "experiments/galton/bins.h"
#include "experiments/galton/flight.h"
#include "experiments/galton/why.h"

#include <math.h>

#define BINS_SHARE 0.34
#define SECONDS_PER_ROW 0.11
#define LONGEST_FLIGHT 5.0
#define MOST_IN_AIR 4000.0
#define MOST_IN_SIGHT 130.0

static LabFrame frame_of(const LabModel *model, const LabCanvas *canvas)
{
    return lab_frame_new(lab_galton(model), canvas, BINS_SHARE);
}

static void draw_backdrop(const LabSet *set)
{
    const LabFrame frame = frame_of(set->model, set->canvas);

    lab_frame_draw_ground(&frame, set->canvas);
    lab_frame_draw_pegs(&frame, set->canvas, 0.85);
    lab_bins_draw_empty(&frame, set->canvas);
    lab_frame_draw_numbers(&frame, set->canvas);
    lab_frame_draw_hopper(&frame, set->canvas, frame.galton->start, 1);
}

static void draw_totals(const LabSet *set)
{
    const LabFrame frame = frame_of(set->model, set->canvas);
    lab_bins_draw_piles(&frame, set);
}

static void trace(LabFlight *flight, const LabFrame *frame, const LabSet *set,
                  const LabRecord *record)
{
    lab_flight_trace(flight, frame, record, lab_bins_top_of_pile(frame, set, record->outcome));
}

/* Of a flood of balls only every so many are drawn, so that each can still be seen to bounce. */
static gboolean is_in_sight(const LabSet *set, const LabRecord *record)
{
    const double room = fmin(MOST_IN_SIGHT, 8 + 1.5 * lab_galton(set->model)->course.bounces->len);
    return record->trial % (guint64)ceil(set->traffic / room) == 0;
}

/* A ball that has landed is part of its pile. One that is stuck also stays where it is. */
static void draw_trial(const LabSet *set, const LabRecord *record, double progress)
{
    const LabPalette *palette = set->canvas->look.palette;

    if (!is_in_sight(set, record) || (progress >= 1 && record->outcome >= set->model->n_apart))
        return;

    const LabFrame frame = frame_of(set->model, set->canvas);
    LabFlight flight;
    trace(&flight, &frame, set, record);

    const LabPoint place = lab_flight_place(&flight, progress);
    const gboolean stuck = progress * flight.duration >= flight.touches[flight.n_touches - 1].time;
    lab_canvas_sphere(set->canvas, place.x, place.y, frame.ball,
                      stuck ? palette->series[3] : palette->data);
}

/* A ball that has the board to itself leaves a trail. */
static void draw_latest(const LabSet *set, const LabRecord *record, double progress)
{
    const gboolean alone =
        record->trial == set->tally->trials ||
        (record->trial + 1 == set->tally->trials && set->planned == set->tally->trials);

    if (!alone || !is_in_sight(set, record))
        return;

    const LabFrame frame = frame_of(set->model, set->canvas);
    LabFlight flight;
    trace(&flight, &frame, set, record);
    lab_flight_add_trail(&flight, set->canvas->cr, progress);
    cairo_set_line_join(set->canvas->cr, CAIRO_LINE_JOIN_BEVEL);
    lab_canvas_stroke(set->canvas, set->canvas->look.palette->data, 0.6,
                      CLAMP(frame.ball / 4, 1.2, 3));
}

static double crowd(const LabModel *model G_GNUC_UNUSED)
{
    return MOST_IN_AIR;
}

static double step_seconds(const LabModel *model)
{
    return fmin(0.8 + SECONDS_PER_ROW * lab_galton(model)->course.lowest_row, LONGEST_FLIGHT);
}

static int count_columns(const LabModel *model)
{
    return lab_galton(model)->triangle ? 0 : lab_galton(model)->board->columns;
}

static int column_at(const LabModel *model, const LabCanvas *canvas, double x)
{
    const LabFrame frame = frame_of(model, canvas);
    const double column = floor((x - frame.field.x) / frame.cell_width);

    return column >= 0 && column < frame.columns ? frame.first_column + (int)column : LAB_NO_PART;
}

static char *describe_column(int column)
{
    return g_strdup_printf(_("Start in column %d"), column);
}

static void draw_column(const LabSet *set, int column)
{
    LabCanvas *canvas = set->canvas;
    const LabFrame frame = frame_of(set->model, canvas);
    g_autofree char *words = describe_column(column);

    if (column >= frame.first_column && column < frame.first_column + frame.columns) {
        cairo_rectangle(canvas->cr, lab_frame_x(&frame, column - 0.5), frame.field.y,
                        fmax(1, frame.cell_width), frame.field.height);
        lab_canvas_fill(canvas, canvas->look.palette->data, 0.18);
        lab_frame_draw_hopper(&frame, canvas, column, 0.4);
    }
    lab_canvas_callout(canvas, lab_frame_x(&frame, column), frame.bins.y + 4, words);
}

static const LabPicker start_column = {
    .setting = LAB_GALTON_COLUMN,
    .count = count_columns,
    .at = column_at,
    .describe = describe_column,
    .draw = draw_column,
};

const LabScene lab_galton_scene = {
    .experiment = &lab_galton_experiment,
    .icon = "lab-galton-symbolic",
    .kept = 50,
    .animated_run = 10000,
    .usual_rate = 10,
    .top_rate = 2000,
    .crowd = crowd,
    .step_seconds = step_seconds,
    .draw_backdrop = draw_backdrop,
    .draw_totals = draw_totals,
    .draw_trial = draw_trial,
    .draw_latest = draw_latest,
    .draw_why = lab_galton_draw_why,
    .explain = lab_galton_explain,
    .why_ignores_trials = TRUE,
    .picker = &start_column,
};
