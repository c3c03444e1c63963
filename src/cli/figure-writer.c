#include "cli/figure-writer.h"

#include "board/picture.h"
#include "cli/command.h"
#include "core/error.h"
#include "core/i18n.h"
#include "draw/groups-chart.h"
#include "draw/histogram.h"
#include "draw/samples-chart.h"
#include "draw/stage.h"
#include "draw/trend.h"
#include "draw/why.h"
#include "experiments/list.h"

const LabSetting lab_figure_setting = {
    .key = "figure",
    .help = N_("Also draw a picture, in a file whose name ends in .svg, .pdf or .png"),
    .type = &(const LabSettingType){.placeholder = N_("FILE")},
};

const LabSetting lab_view_setting = {
    .key = "view",
    .help = N_("What --figure draws: counts (the default), trend, scene, why or samples"),
    .type = &(const LabSettingType){.placeholder = "counts|trend|scene|why|samples"},
};

static const char *const view_names[LAB_VIEWS] = {
    [LAB_VIEW_COUNTS] = "counts", [LAB_VIEW_TREND] = "trend",     [LAB_VIEW_SCENE] = "scene",
    [LAB_VIEW_WHY] = "why",       [LAB_VIEW_SAMPLES] = "samples",
};

gboolean lab_figure_check_path(const char *path, GError **error)
{
    return !path || lab_export_format_of(path, &(LabExportFormat){0}) ||
           lab_refuse(error, _("--figure: The name of the file must end in .svg, .pdf or .png."));
}

gboolean lab_options_read_view(const LabOptions *options, const LabModel *model,
                               gboolean takes_samples, LabView *view, GError **error)
{
    const char *name = lab_options_typed(options, &lab_view_setting);
    *view = takes_samples ? LAB_VIEW_SAMPLES : LAB_VIEW_COUNTS;
    if (!name)
        return TRUE;
    if (!lab_options_typed(options, &lab_figure_setting))
        return lab_refuse(error, _("--view needs --figure FILE."));

    g_autofree char *excerpt = lab_excerpt(name, -1);
    *view = 0;
    while (*view < LAB_VIEWS && g_ascii_strcasecmp(name, view_names[*view]) != 0)
        (*view)++;
    if (*view == LAB_VIEWS)
        return lab_refuse(error, _("--view: “%s” is not counts, trend, scene, why or samples."),
                          excerpt);
    if (takes_samples && *view != LAB_VIEW_SAMPLES)
        return lab_refuse(error, _("--view %s does not go with --samples."), excerpt);
    if (!takes_samples && *view == LAB_VIEW_SAMPLES)
        return lab_refuse(error, _("--view samples needs --samples K."));
    return *view != LAB_VIEW_WHY ||
           lab_why_has_picture(lab_find_scene(model->experiment->id), model) ||
           lab_refuse(error, _("--view why: There is no such picture for these settings."));
}

static gboolean write_figure(LabFigure *figure, const char *path, GError **error)
{
    LabExportFormat format = LAB_EXPORT_SVG;
    lab_export_format_of(path, &format);
    g_autoptr(GBytes) contents = lab_figure_export(figure, format, error);
    return contents && lab_write_file(path, contents, error);
}

static gboolean write_counts(LabReport *report, const char *path, GError **error)
{
    g_autoptr(LabHistogram) histogram = lab_histogram_new();
    lab_histogram_set_report(histogram, report);
    return write_figure(lab_histogram_figure(histogram), path, error);
}

static gboolean write_trend(LabReport *report, const char *path, GError **error)
{
    g_autoptr(LabTrend) trend = lab_trend_new();
    lab_trend_set_report(trend, report);
    return write_figure(lab_trend_figure(trend), path, error);
}

static gboolean write_groups(LabReport *report, const char *path, GError **error)
{
    g_autoptr(LabGroupsChart) chart = lab_groups_chart_new();
    lab_groups_chart_set_report(chart, report);
    return write_figure(lab_groups_chart_figure(chart), path, error);
}

static gboolean write_scene(const LabScene *scene, const LabSession *session, LabReport *report,
                            const char *path, GError **error)
{
    g_autoptr(LabStage) stage = lab_stage_new(scene);
    lab_stage_set_session(stage, session);
    lab_stage_set_law(stage, report->law);
    return write_figure(lab_stage_figure(stage), path, error);
}

static gboolean write_why(const LabScene *scene, const LabSession *session, LabReport *report,
                          const char *path, GError **error)
{
    g_auto(LabWhy) why = {0};
    lab_why_init(&why, scene);
    lab_why_set_report(&why, report, lab_session_records(session));
    return write_figure(&why.figure, path, error);
}

gboolean lab_write_report_figure(LabReport *report, LabView view, const char *path, GError **error)
{
    if (view == LAB_VIEW_TREND && lab_report_is_real(report))
        return write_groups(report, path, error);
    if (view == LAB_VIEW_COUNTS || view == LAB_VIEW_TREND)
        return (view == LAB_VIEW_COUNTS ? write_counts : write_trend)(report, path, error);

    const LabScene *scene = lab_find_scene(report->model->experiment->id);
    g_autoptr(LabSession) session = lab_session_new(report->model, report->seed, scene->kept);
    lab_session_skip_to(session, report->tally);
    return (view == LAB_VIEW_SCENE ? write_scene : write_why)(scene, session, report, path, error);
}

gboolean lab_write_samples_figure(LabSamples *samples, const char *path, GError **error)
{
    g_autoptr(LabSamplesChart) chart = lab_samples_chart_new();
    if (samples->count > 0)
        lab_samples_chart_add(chart, samples);
    else
        lab_samples_free(samples);
    return write_figure(lab_samples_chart_figure(chart), path, error);
}

gboolean lab_write_board_figure(const LabBoard *board, const char *name, const LabDrop *drop,
                                LabDropRules rules, const char *path, GError **error)
{
    g_autoptr(LabAllDrops) paths = drop ? NULL : lab_all_drops_new(board, rules);
    g_autoptr(LabBoardPicture) picture = lab_board_picture_new();
    /* A picture gets handed round, and its folder is nobody's business. */
    g_autofree char *short_name = g_path_get_basename(name);

    lab_board_picture_set_board(picture, board);
    lab_board_picture_set_name(picture, short_name, FALSE);
    lab_board_picture_set_paths(picture, paths);
    picture->drop = drop;
    picture->moment = drop ? lab_drop_last(drop) : 0;
    return write_figure(&picture->figure, path, error);
}
