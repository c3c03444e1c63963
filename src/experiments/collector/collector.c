#include "experiments/collector/collector.h"

#include "core/i18n.h"
#include "core/summary.h"
#include "experiments/listing.h"

#include <math.h>

enum {
    KINDS
};
enum {
    BLOCK_BATCHES = 32
};
#define TAIL_CHANCE 1e-9

static const LabSetting settings[] = {
    [KINDS] =
        {
            .key = "kinds",
            .label = N_("Kinds of sticker"),
            .help = N_("How many different stickers make a full album, all equally common"),
            .type = &lab_type_whole,
            .initial = "6",
            .lowest = 1,
            .highest = LAB_COLLECTOR_MOST_KINDS,
        },
    {0},
};

static const LabPreset presets[] = {
    {N_("Every face of a die"), {"6"}},
    {N_("Every card of a deck"), {"52"}},
    {N_("A birthday on every day"), {"365"}},
    {N_("A football album"), {"670"}},
    {0},
};

/* After n draws, some kind is missing with a chance of at most k (1 - 1/k)^n. This far out, that is
 * right to nine digits. */
static guint find_tail(guint kinds)
{
    guint draws = 0;
    double unfinished = kinds;
    for (; unfinished > TAIL_CHANCE; draws++)
        unfinished = unfinished * (kinds - 1) / kinds;
    return kinds == 1 ? 1 : draws + 1;
}

/* The waits for each new kind are geometric and independent. */
static void add_up_waits(LabModel *model, guint kinds)
{
    long double mean = 0, variance = 0;
    for (guint missing = kinds; missing > 0; missing--) {
        const long double wait = (long double)kinds / missing;
        mean += wait;
        variance += wait * (wait - 1);
    }
    model->true_mean = (double)mean;
    model->true_deviation = (double)sqrtl(variance);
}

static gboolean prepare(LabModel *model, GError **error G_GNUC_UNUSED)
{
    LabCollector *collector = (LabCollector *)model;
    const guint kinds = (guint)model->settings->values[KINDS].whole;
    collector->kinds = kinds;
    collector->batch = lab_collector_batch(kinds);

    lab_model_set_outcomes(model, kinds, find_tail(kinds));
    model->is_open_ended = kinds > 1;
    add_up_waits(model, kinds);
    lab_model_ask_about(model, kinds, 2 * (gint64)kinds);
    model->outcome_title = _("Stickers bought");
    model->description = g_strdup_printf(
        ngettext("An album with %s kind of sticker", "An album with %s kinds of sticker", kinds),
        lab_format_whole(kinds).text);
    model->block_trials = (guint64)BLOCK_BATCHES * collector->batch;
    model->record_size = sizeof(LabAlbum) + kinds * sizeof(guint32);
    return TRUE;
}

static void describe(const LabModel *model G_GNUC_UNUSED, const LabRecord *record, GString *text)
{
    const LabAlbum *album = (const LabAlbum *)record;
    lab_quick_printf(text,
                     lab_quick_ngettext("%s sticker (number %u came last)",
                                        "%s stickers (number %u came last)", album->draws),
                     lab_format_whole(album->draws).text, album->last_kind + 1U);
}

static void append_detail(const LabModel *model, const LabRecord *record, GString *cells)
{
    const LabAlbum *album = (const LabAlbum *)record;
    lab_append_whole(cells, album->draws);
    for (guint kind = 0; kind < ((const LabCollector *)model)->kinds; kind++) {
        g_string_append_c(cells, kind == 0 ? ',' : ' ');
        lab_append_whole(cells, album->found_at[kind]);
    }
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    const LabModel *model = report->model;
    lab_summary_add_range(summary, report, _("Fewest"), _("Most"));
    summary->headline = report->tally->trials == 0
                            ? g_strdup(_("No albums yet"))
                            /* Translators: %s is a mean, such as 14.7. */
                            : g_strdup_printf(_("%s on average"), lab_summary_mean(report).text);
    summary->detail = g_strdup_printf(_("The exact mean number of stickers is %s."),
                                      lab_format_short(model->true_mean, 4).text);
}

const LabExperiment lab_collector_experiment = {
    .id = "collector",
    .title = N_("The collector"),
    .question = N_("Each packet holds one sticker, of any kind. How many must you buy to fill the "
                   "album with every kind?"),
    .trials_title = N_("Albums"),
    .trial_title = N_("Album"),
    .default_trials = 10000,
    .settings = settings,
    .presets = presets,
    .model_size = sizeof(LabCollector),
    .prepare = prepare,
    .exact = lab_collector_exact,
    .play = lab_collector_play,
    .describe = describe,
    .detail_columns = "draws,found_at",
    .append_detail = append_detail,
    .summarise = summarise,
};
