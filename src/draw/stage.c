#include "draw/stage.h"

#include "core/i18n.h"
#include "draw/layer.h"

#include <math.h>

struct LabStage {
    LabFigure figure;
    const LabScene *scene;
    const LabSession *session;
    LabLaw *law; /* may be NULL */
    double now;

    LabLayer settled;
    gboolean stale;
    LabArrangement arrangement; /* of the layer */
    guint64 painted;            /* trials before this one are on the layer */
    gboolean has_new_law;
};

static gboolean same_arrangement(LabArrangement one, LabArrangement other)
{
    return one.first == other.first && one.columns == other.columns && one.rows == other.rows;
}

static guint64 trial_at(LabRecords *records, guint index)
{
    return ((const LabRecord *)lab_records_at(records, index))->trial;
}

/* From the records, not the tally, which runs ahead of them at full speed. */
static guint64 count_launched(const LabStage *stage)
{
    LabRecords *records = lab_session_records(stage->session);
    return records->len > 0 ? trial_at(records, records->len - 1) + 1 : 0;
}

static void draw_trials(const LabStage *stage, const LabSet *set, guint64 from, guint64 to)
{
    LabRecords *records = lab_session_records(stage->session);
    const guint64 first = MAX(set->arrangement.first, records->len > 0 ? trial_at(records, 0) : 0);

    for (guint64 trial = MAX(from, first); trial < to; trial++)
        stage->scene->draw_trial(set,
                                 lab_records_at(records, (guint)(trial - trial_at(records, 0))),
                                 lab_session_flight(stage->session, trial, stage->now));
}

static void draw_settled(LabStage *stage, const LabSet *set, guint64 landed)
{
    if (set->canvas->look.is_export) {
        if (stage->scene->draw_backdrop)
            stage->scene->draw_backdrop(set);
        draw_trials(stage, set, 0, landed);
        return;
    }

    LabSet cached = *set;
    stage->has_new_law = FALSE;
    cached.canvas = &stage->settled.canvas;
    if (lab_layer_prepare(&stage->settled, set->canvas,
                          stage->stale ||
                              !same_arrangement(stage->arrangement, set->arrangement))) {
        stage->stale = FALSE;
        stage->arrangement = set->arrangement;
        stage->painted = 0;
        if (stage->scene->draw_backdrop)
            stage->scene->draw_backdrop(&cached);
    }
    draw_trials(stage, &cached, stage->painted, landed);
    stage->painted = landed;
    lab_layer_paint(&stage->settled, set->canvas);
}

static void draw_caption(const LabSet *set, guint64 launched)
{
    LabCanvas *canvas = set->canvas;
    const guint64 shown = launched - set->arrangement.first;
    const LabTextStyle style = {0.85 * canvas->look.em, FALSE, canvas->look.palette->muted, 0.5,
                                0.5};
    g_autofree char *text =
        launched == 0 ? g_strdup(_("Press Step, Play or Run to begin"))
        : shown == launched
            ? g_strdup(set->model->description)
            : g_strdup_printf(_("The latest %s of %s"), lab_format_whole((gint64)shown).text,
                              lab_format_whole((gint64)launched).text);
    const double height = round(2 * canvas->look.em);
    cairo_rectangle(canvas->cr, 0, canvas->height, canvas->width, height);
    lab_canvas_fill(canvas, canvas->look.palette->paper, 1);
    if (canvas->look.is_export && shown == launched)
        return;
    lab_canvas_text_within(canvas, &style, canvas->width / 2, canvas->height + height / 2,
                           canvas->width - canvas->look.em, text);
}

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    LabStage *stage = (LabStage *)figure;
    const guint64 launched = count_launched(stage);
    const guint64 landed = MIN(launched, lab_session_tally(stage->session)->trials);

    LabCanvas above_caption = *canvas;
    above_caption.height = fmax(1, canvas->height - round(2 * canvas->look.em));
    LabSet set = {.model = lab_session_model(stage->session),
                  .canvas = &above_caption,
                  .seed = lab_session_seed(stage->session),
                  .tally = lab_session_tally(stage->session),
                  .planned = lab_session_planned(stage->session),
                  .traffic = lab_session_traffic(stage->session),
                  .law = stage->law};
    if (stage->scene->arrange)
        set.arrangement = stage->scene->arrange(set.model, set.canvas, launched, set.planned);

    draw_settled(stage, &set, landed);
    if (stage->scene->draw_totals)
        stage->scene->draw_totals(&set);
    if (launched == 0 && stage->scene->draw_at_rest)
        stage->scene->draw_at_rest(&set);
    draw_trials(stage, &set, landed, launched);
    if (launched > 0 && stage->scene->draw_latest) {
        LabRecords *records = lab_session_records(stage->session);
        stage->scene->draw_latest(&set, lab_records_at(records, records->len - 1),
                                  lab_session_flight(stage->session, launched - 1, stage->now));
    }
    if (figure->lit_part != LAB_NO_PART)
        stage->scene->picker->draw(&set, figure->lit_part);
    draw_caption(&set, launched);
}

static LabCaption *write_caption(const LabFigure *figure)
{
    const LabSession *session = ((const LabStage *)figure)->session;
    return lab_caption_of_run(lab_session_model(session), _("Scene"),
                              lab_session_tally(session)->trials, lab_session_seed(session));
}

static int part_at(const LabFigure *figure, double x, double y G_GNUC_UNUSED)
{
    const LabStage *stage = (const LabStage *)figure;

    if (figure->n_parts == 0 || !stage->settled.canvas.cr)
        return LAB_NO_PART;
    return stage->scene->picker->at(lab_session_model(stage->session), &stage->settled.canvas, x);
}

static char *describe_part(const LabFigure *figure, int part)
{
    return ((const LabStage *)figure)->scene->picker->describe(part);
}

LabStage *lab_stage_new(const LabScene *scene)
{
    LabStage *stage = g_new0(LabStage, 1);
    stage->figure = (LabFigure){.draw = draw,
                                .caption = write_caption,
                                .part_at = scene->picker ? part_at : NULL,
                                .describe_part = describe_part,
                                .lit_part = LAB_NO_PART};
    stage->scene = scene;
    return stage;
}

void lab_stage_free(LabStage *stage)
{
    lab_layer_clear(&stage->settled);
    g_clear_pointer(&stage->law, lab_law_unref);
    g_free(stage);
}

LabFigure *lab_stage_figure(LabStage *stage)
{
    return &stage->figure;
}

void lab_stage_set_session(LabStage *stage, const LabSession *session)
{
    lab_stage_set_law(stage, NULL);
    stage->session = session;
    stage->stale = TRUE;
    if (stage->scene->picker)
        stage->figure.n_parts = stage->scene->picker->count(lab_session_model(session));
    if (stage->figure.lit_part >= stage->figure.n_parts)
        stage->figure.lit_part = LAB_NO_PART;
}

void lab_stage_set_law(LabStage *stage, LabLaw *law)
{
    if (law == stage->law)
        return;
    g_clear_pointer(&stage->law, lab_law_unref);
    stage->law = law ? lab_law_ref(law) : NULL;
    stage->has_new_law = TRUE;
}

void lab_stage_set_time(LabStage *stage, double now)
{
    stage->now = now;
}

gboolean lab_stage_is_moving(const LabStage *stage)
{
    return count_launched(stage) > lab_session_tally(stage->session)->trials;
}

gboolean lab_stage_is_behind(const LabStage *stage)
{
    return stage->stale || stage->has_new_law || stage->painted != count_launched(stage);
}
