#include "experiments/streaks/streaks.h"

#include "core/i18n.h"
#include "core/summary.h"
#include "experiments/listing.h"

enum {
    FLIPS
};
enum {
    BLOCK_FLIPS = 1 << 25,
    /* Counting the runs of a series costs as much as this many flips. */
    OVERHEAD_FLIPS = 8,
    STRIKING_RUN = 6, /* longer than people put into flips that they make up */
};

static const LabSetting settings[] = {
    [FLIPS] =
        {
            .key = "flips",
            .label = N_("Flips in a round"),
            .help = N_("How many times a fair coin is flipped in one trial"),
            .type = &lab_type_whole,
            .initial = "100",
            .lowest = 1,
            .highest = LAB_STREAKS_MOST_FLIPS,
        },
    {0},
};

static const LabPreset presets[] = {
    {N_("Twenty flips"), {"20"}},
    {N_("A hundred flips"), {"100"}},
    {N_("Homework: real or made up?"), {"200"}},
    {N_("A thousand flips"), {"1000"}},
    {0},
};

static gboolean prepare(LabModel *model, GError **error G_GNUC_UNUSED)
{
    const guint flips = (guint)model->settings->values[FLIPS].whole;
    const guint batch = lab_streaks_batch(flips);
    ((LabStreaks *)model)->flips = flips;

    lab_model_set_outcomes(model, 1, flips);
    lab_model_ask_about(model, MIN(flips, MAX(2, g_bit_storage(flips) - 1)), flips);
    model->outcome_title = _("Longest run");
    model->description =
        g_strdup_printf(ngettext("%s flip of a fair coin", "%s flips of a fair coin", flips),
                        lab_format_whole(flips).text);
    model->block_trials = (guint64)(BLOCK_FLIPS / (flips + OVERHEAD_FLIPS) / batch) * batch;
    model->record_size = sizeof(LabFlip) + (flips + 7) / 8;
    return TRUE;
}

/* sums[n] becomes the ways to write n as an ordered sum of parts up to `most`: the sum of the
 * `most` numbers before it. Those up to `most` are right already, but for the last. */
static void count_sums(LabInteger *sums, guint flips, guint most)
{
    mpz_ui_pow_ui(&sums[most], 2, most - 1);
    for (guint n = most + 1; n <= flips; n++) {
        mpz_mul_2exp(&sums[n], &sums[n - 1], 1);
        mpz_sub(&sums[n], &sums[n], &sums[n - most - 1]);
    }
}

static LabLaw *exact(const LabModel *model)
{
    const guint flips = ((const LabStreaks *)model)->flips;
    LabLaw *law = lab_law_new(flips);
    g_autofree LabInteger *sums = g_new(LabInteger, flips + 1);
    g_auto(LabInteger) all_ways;
    g_auto(LabInteger) shorter;
    g_auto(LabInteger) ways;
    mpz_inits(&all_ways, &shorter, &ways, NULL);
    mpz_ui_pow_ui(&all_ways, 2, flips - 1);
    for (guint n = 0; n <= flips; n++)
        mpz_init_set_ui(&sums[n], 1);

    for (guint longest = 1; longest <= flips; longest++) {
        count_sums(sums, flips, longest);
        mpz_sub(&ways, &sums[flips], &shorter);
        mpz_set(&shorter, &sums[flips]);
        lab_law_set_ways(law, longest - 1, &ways, &all_ways);
    }
    for (guint n = 0; n <= flips; n++)
        mpz_clear(&sums[n]);
    return law;
}

LabRun lab_series_longest(const LabFlip *series, guint flips)
{
    LabRun longest = {0, 0};
    guint length = 0;
    for (guint flip = 0, before = 0; flip < flips; flip++) {
        const guint face = (guint)lab_flip_is_heads(series, flip);
        length = 1 + (length & -(guint)(face == before));
        before = face;
        if (length > longest.length)
            longest = (LabRun){flip + 1 - length, length};
    }
    return longest;
}

void lab_series_name_run(const LabFlip *series, LabRun run, GString *text)
{
    lab_quick_printf(text,
                     lab_flip_is_heads(series, run.first)
                         ? lab_quick_ngettext("%u head", "%u heads", run.length)
                         : lab_quick_ngettext("%u tail", "%u tails", run.length),
                     run.length);
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    const LabFlip *series = (const LabFlip *)record;
    const LabRun run = lab_series_longest(series, ((const LabStreaks *)model)->flips);
    lab_series_name_run(series, run, text);
    /* Translators: this follows a run, such as "7 heads". */
    lab_quick_printf(text, lab_quick_gettext(N_(" (from flip %u)")), run.first + 1);
}

static void append_faces(const LabModel *model, const LabRecord *record, GString *cells)
{
    lab_append_flips(cells, (const LabFlip *)record, ((const LabStreaks *)model)->flips,
                     lab_file_faces);
}

static char *describe_law(const LabReport *report)
{
    const guint flips = ((const LabStreaks *)report->model)->flips;
    const guint striking = MIN(STRIKING_RUN, g_bit_storage(flips));
    if (!report->law)
        return g_strdup(_("Working out the exact answer…"));
    g_auto(LabChance) chance = lab_law_sum(report->law, striking - 1, flips);
    return g_strdup_printf(_("Exact mean of the longest run: %s\nA run of %u or more: %s"),
                           lab_format_short(report->mean.expected, 4).text, striking,
                           lab_chance_describe(&chance).text);
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    lab_summary_add_range(summary, report, _("Lowest"), _("Highest"));
    summary->headline = report->tally->trials == 0 ? g_strdup(_("No flips yet"))
                                                   /* Translators: %s is a mean, such as 6.98. */
                                                   : g_strdup_printf(_("%s in a row on average"),
                                                                     lab_summary_mean(report).text);
    summary->detail = describe_law(report);
}

const LabExperiment lab_streaks_experiment = {
    .id = "streaks",
    .title = N_("Streaks"),
    .question = N_("Flip a fair coin many times. How long is the longest run of one face?"),
    .trials_title = N_("Rounds"),
    .trial_title = N_("Round"),
    .default_trials = 10000,
    .settings = settings,
    .presets = presets,
    .model_size = sizeof(LabStreaks),
    .prepare = prepare,
    .exact = exact,
    .play = lab_streaks_play,
    .describe = describe,
    .detail_columns = "faces",
    .append_detail = append_faces,
    .summarise = summarise,
};
