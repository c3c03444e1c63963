#include "draw/histogram.h"

#include "core/i18n.h"
#include "core/verdict.h"
#include "draw/bar-picture.h"

struct LabHistogram {
    LabFigure figure;
    LabReport *report;
    LabReach reach;
    LabScale scale;
    LabBarLayout drawn; /* last, on the screen */
};

static char *describe_part(const LabFigure *figure, int part)
{
    const LabHistogram *self = (const LabHistogram *)figure;
    const LabBar *bar = lab_bar_at(&self->drawn, (guint)part);
    /* The keys can reach a bar before the chart is drawn anew. */
    if (self->report->theory_hidden && !self->drawn.report->theory_hidden)
        return lab_event_describe(self->drawn.report->model, bar->counted);
    return lab_bar_describe(bar, self->drawn.report);
}

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    LabHistogram *self = (LabHistogram *)figure;
    lab_canvas_wipe(canvas);
    if (!self->report)
        return;

    LabBarLayout layout = lab_bar_layout_new(self->report, self->reach, self->scale, canvas);
    lab_bar_picture_draw(&layout, canvas);
    if (canvas->look.is_export) {
        lab_bar_layout_clear(&layout);
        return;
    }
    lab_bar_layout_clear(&self->drawn);
    self->drawn = layout;
    figure->n_parts = (int)layout.bars->len;
    if (lab_figure_has_lit_part(figure)) {
        g_autofree char *text = describe_part(figure, figure->lit_part);
        lab_bar_picture_light(&layout, canvas, (guint)figure->lit_part, text);
    }
}

static LabCaption *write_caption(const LabFigure *figure)
{
    const LabReport *report = ((const LabHistogram *)figure)->report;
    LabCaption *caption = report ? lab_caption_of_report(report, _("Counts")) : NULL;
    if (caption && report->judged && report->tally->trials > 0)
        lab_caption_take_note(caption, lab_verdict(report));
    if (caption && report->beside)
        lab_caption_add_fact(caption, lab_series_title(!lab_report_is_real(report)),
                             lab_format_whole((gint64)report->beside->trials).text);
    if (caption && report->beside && lab_report_is_real(report))
        lab_caption_add_seed(caption, report->seed);
    return caption;
}

static int part_at(const LabFigure *figure, double x, double y G_GNUC_UNUSED)
{
    const LabBarLayout *drawn = &((const LabHistogram *)figure)->drawn;
    const LabBox box = drawn->plot.box;
    if (!drawn->report || x < box.x || x >= box.x + box.width)
        return LAB_NO_PART;
    return MIN((int)((x - box.x) / lab_bar_pitch(drawn)), figure->n_parts - 1);
}

LabEvent lab_histogram_event(const LabHistogram *histogram, int one_part, int other_part)
{
    const LabBarLayout *drawn = &histogram->drawn;
    if (!drawn->report || drawn->report->model != histogram->report->model)
        return (LabEvent){0};
    const LabEvent one = lab_bar_at(drawn, MIN((guint)one_part, drawn->bars->len - 1))->counted;
    const LabEvent other = lab_bar_at(drawn, MIN((guint)other_part, drawn->bars->len - 1))->counted;
    return (LabEvent){TRUE, MIN(one.first, other.first), MAX(one.end, other.end)};
}

LabHistogram *lab_histogram_new(void)
{
    LabHistogram *histogram = g_new0(LabHistogram, 1);
    histogram->figure = (LabFigure){.draw = draw,
                                    .caption = write_caption,
                                    .part_at = part_at,
                                    .describe_part = describe_part,
                                    .lit_part = LAB_NO_PART};
    return histogram;
}

void lab_histogram_free(LabHistogram *histogram)
{
    g_clear_pointer(&histogram->report, lab_report_unref);
    lab_bar_layout_clear(&histogram->drawn);
    g_free(histogram);
}

LabFigure *lab_histogram_figure(LabHistogram *histogram)
{
    return &histogram->figure;
}

void lab_histogram_set_report(LabHistogram *histogram, LabReport *report)
{
    lab_report_hold(&histogram->report, report);
}

void lab_histogram_set_view(LabHistogram *histogram, LabReach reach, LabScale scale)
{
    histogram->reach = reach;
    histogram->scale = scale;
}
