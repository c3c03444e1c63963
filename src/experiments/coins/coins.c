#include "experiments/coins/coins.h"

#include "core/i18n.h"
#include "core/summary.h"
#include "draw/coin.h"
#include "experiments/listing.h"

enum {
    COINS,
    HEADS
};

static const LabSetting settings[] = {
    [COINS] =
        {
            .key = "coins",
            .label = N_("Coins per flip"),
            .help = N_("How many coins are flipped together in one trial"),
            .type = &lab_type_whole,
            .initial = "1",
            .lowest = 1,
            .highest = LAB_MOST_FLIPS,
        },
    [HEADS] =
        {
            .key = "heads",
            .label = N_("Chance of heads"),
            .help = N_("The chance that a coin shows heads, such as 1/3, 0.25 or 25%"),
            .type = &lab_type_probability,
            .initial = "1/2",
        },
    {0},
};

static const LabPreset presets[] = {
    {N_("A fair coin"), {"1", "1/2"}},
    {N_("A slightly unfair coin"), {"1", "55%"}},
    {N_("Three coins"), {"3", "1/2"}},
    {N_("A hundred coins"), {"100", "1/2"}},
    {0},
};

static const char *const face_names[] = {N_("tails"), N_("heads")};

static char *describe_settings(const LabModel *model)
{
    const LabFlips *flips = lab_coins_flips(model);
    const LabText count = lab_format_whole(flips->coins);
    if (flips->heads.denominator == 2)
        return g_strdup_printf(ngettext("%s fair coin", "%s fair coins", flips->coins), count.text);
    return g_strdup_printf(ngettext("%s coin with a %s chance of heads",
                                    "%s coins, each with a %s chance of heads", flips->coins),
                           count.text, model->settings->values[HEADS].text);
}

static gboolean prepare(LabModel *model, GError **error G_GNUC_UNUSED)
{
    LabFlips *flips = &((LabCoins *)model)->flips;

    *flips = lab_flips_plan(model, (guint)model->settings->values[COINS].whole,
                            model->settings->values[HEADS].ratio);
    if (flips->coins == 1)
        lab_model_set_two_outcomes(model, face_names);
    else
        lab_model_set_outcomes(model, 0, flips->coins);
    model->outcome_title = flips->coins == 1 ? _("Side") : _("Number of heads");
    for (int heads = 0; heads < 2; heads++)
        ((LabCoins *)model)->letters[heads] = lab_coin_letter(heads);
    model->description = describe_settings(model);
    model->estimate_title = _("Share of heads");
    model->gap_title = flips->coins == 1 ? _("Heads − tails") : NULL;
    model->counts_successes = TRUE;
    model->is_unfair = flips->heads.denominator != 2;
    return TRUE;
}

static LabLaw *exact(const LabModel *model)
{
    const LabFlips *flips = lab_coins_flips(model);
    return lab_law_new_binomial(flips->coins, flips->heads);
}

static LabLaw *exact_if_fair(const LabModel *model)
{
    return lab_law_new_binomial(lab_coins_flips(model)->coins, (LabRatio){1, 2});
}

static guint play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    return lab_flips_play(lab_coins_flips(model), stream, slice);
}

static void append_faces(const LabModel *model, const LabRecord *record, GString *text)
{
    lab_append_flips(text, (const LabFlip *)record, lab_coins_flips(model)->coins, lab_file_faces);
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    if (model->names) {
        g_string_append(text, lab_quick_gettext(face_names[record->outcome]));
        return;
    }
    lab_quick_printf(text, lab_quick_ngettext("%u head", "%u heads", record->outcome),
                     record->outcome);
    g_string_append(text, " (");
    lab_append_flips(text, (const LabFlip *)record, lab_coins_flips(model)->coins,
                     ((const LabCoins *)model)->letters);
    g_string_append_c(text, ')');
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    const LabFlips *flips = lab_coins_flips(report->model);
    const guint64 flipped = report->tally->trials * flips->coins;
    const guint64 heads = (guint64)report->total;
    lab_summary_add_fact(summary, _("Heads"), lab_report_amount(report, heads, flipped));
    lab_summary_add_fact(summary, _("Tails"), lab_report_amount(report, flipped - heads, flipped));

    if (flipped == 0)
        summary->headline = g_strdup(_("No flips yet"));
    else if (lab_report_uses_percent(report))
        /* Translators: %s is a percentage. */
        summary->headline = g_strdup_printf(_("%s heads"), lab_format_share(heads, flipped).text);
    else
        summary->headline = g_strdup_printf(
            ngettext("%s head in %s", "%s heads in %s", lab_plural(heads)),
            lab_format_whole((gint64)heads).text, lab_format_whole((gint64)flipped).text);

    g_autoptr(LabLaw) one_coin = lab_law_new_binomial(1, flips->heads);
    summary->detail = g_strdup_printf(_("The exact chance of heads is %s."),
                                      lab_chance_describe(&one_coin->chances[1]).text);
}

static char *describe_mystery(const LabModel *model)
{
    const guint coins = lab_coins_flips(model)->coins;
    return g_strdup_printf(ngettext("%s mystery coin", "%s mystery coins", coins),
                           lab_format_whole(coins).text);
}

/* Each takes some hundreds of flips at most to tell from a fair one. */
static GStrv invent(GRand *random)
{
    static const char *const chances[] = {"1/2", "1/2", "1/2", "1/2", "1/5", "1/4",
                                          "1/3", "2/5", "3/5", "2/3", "3/4", "4/5"};
    const char *texts[] = {
        [COINS] = "1", [HEADS] = chances[g_rand_int_range(random, 0, G_N_ELEMENTS(chances))], NULL};
    return g_strdupv((GStrv)texts);
}

static const LabMystery mystery = {describe_mystery, invent};

const LabExperiment lab_coins_experiment = {
    .id = "coins",
    .title = N_("Coins"),
    .question = N_(
        "Flip a coin again and again. How close to its true chance does the share of heads come?"),
    .trials_title = N_("Flips"),
    .trial_title = N_("Flip"),
    .default_trials = 10,
    .settings = settings,
    .presets = presets,
    .mystery = &mystery,
    /* Translators: more words that real throws may have for this outcome, parted by |. */
    .other_words = {NC_("other words", "tails"), NC_("other words", "heads")},
    .model_size = sizeof(LabCoins),
    .prepare = prepare,
    .exact = exact,
    .exact_if_fair = exact_if_fair,
    .play = play,
    .describe = describe,
    .detail_columns = "faces",
    .append_detail = append_faces,
    .summarise = summarise,
};
