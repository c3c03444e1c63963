#include "experiments/monty-hall/monty-hall.h"

#include "core/i18n.h"
#include "core/simd.h"
#include "core/summary.h"
#include "experiments/listing.h"

enum {
    DOORS,
    STAY
};
enum {
    BATCH = LAB_UNIFORM_BATCH
};

static const LabSetting settings[] = {
    [DOORS] =
        {
            .key = "doors",
            .label = N_("Doors"),
            .help = N_("How many doors there are; the host opens all but one of the others"),
            .type = &lab_type_whole,
            .initial = "3",
            .lowest = 3,
            .highest = 1000,
        },
    [STAY] =
        {
            .key = "stay",
            .label = N_("Always stay"),
            .help = N_("Keep the first door, and do not switch"),
            .type = &lab_type_switch,
            .initial = "false",
        },
    {0},
};

static const LabPreset presets[] = {
    {N_("Always switch"), {"3", "false"}},
    {N_("Always stay"), {"3", "true"}},
    {N_("Ten doors"), {"10", "false"}},
    {N_("A hundred doors"), {"100", "false"}},
    {0},
};

static const char *const outcome_names[] = {N_("loss"), N_("win")};

static gboolean prepare(LabModel *model, GError **error G_GNUC_UNUSED)
{
    LabMontyHall *hall = (LabMontyHall *)model;
    hall->doors = (guint)model->settings->values[DOORS].whole;
    hall->stays = (gboolean)model->settings->values[STAY].whole;

    lab_model_set_two_outcomes(model, outcome_names);
    model->outcome_title = _("Result");
    model->description = g_strdup_printf(
        hall->stays
            ? ngettext("%s door, always staying", "%s doors, always staying", hall->doors)
            : ngettext("%s door, always switching", "%s doors, always switching", hall->doors),
        lab_format_whole(hall->doors).text);
    model->asked_question = _("What is the chance that the car is won?");
    model->estimate_title = _("Share of wins");
    model->counts_successes = TRUE;
    model->block_trials = 1 << 20;
    model->record_size = sizeof(LabShow);
    return TRUE;
}

static LabLaw *law_of(guint doors, gboolean stays)
{
    return lab_law_new_binomial(1, (LabRatio){stays ? 1 : doors - 1, doors});
}

static LabLaw *exact(const LabModel *model)
{
    const LabMontyHall *hall = (const LabMontyHall *)model;
    return law_of(hall->doors, hall->stays);
}

typedef struct {
    _Alignas(32) guint16 car[BATCH];
    guint16 picked[BATCH];
    guint16 whim[BATCH];
    guint16 won[BATCH];
} Batch;

LAB_KERNEL void open_doors_kernel(Batch *batch, gboolean stays)
{
    for (guint i = 0; i < BATCH; i++) {
        const guint16 car = batch->car[i], picked = batch->picked[i];
        const guint16 offered = lab_monty_hall_offer(car, picked, batch->whim[i]);
        batch->won[i] = (stays ? picked : offered) == car;
    }
}
LAB_DISPATCH(open_doors, (Batch * batch, gboolean stays), (batch, stays))

/* The draws do not depend on the strategy, so one seed shows both on the same games. */
static guint play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const LabMontyHall *hall = (const LabMontyHall *)model;
    const guint count = lab_slice_length(slice, BATCH);
    Batch batch;
    lab_stream_uniform(stream, (guint16)hall->doors, batch.car);
    lab_stream_uniform(stream, (guint16)hall->doors, batch.picked);
    lab_stream_uniform(stream, (guint16)(hall->doors - 1), batch.whim);
    open_doors(&batch, hall->stays);

    lab_count_outcomes(batch.won + slice->first, count, model->n_outcomes, slice->counts);
    for (guint i = slice->first; slice->records && i < slice->first + count; i++) {
        LabShow *show = lab_records_at(slice->records, lab_records_grow(slice->records, 1));
        show->record.outcome = batch.won[i];
        show->car = batch.car[i];
        show->picked = batch.picked[i];
        show->offered = lab_monty_hall_offer(show->car, show->picked, batch.whim[i]);
    }
    return BATCH;
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    const LabShow *show = (const LabShow *)record;
    const char *format = ((const LabMontyHall *)model)->stays
                             /* Translators: %s is "loss" or "win". */
                             ? N_("%s (picked door %u and turned down %u; the car was behind %u)")
                             : N_("%s (picked door %u and switched to %u; the car was behind %u)");
    lab_quick_printf(text, lab_quick_gettext(format),
                     lab_quick_gettext(outcome_names[record->outcome]), show->picked + 1U,
                     show->offered + 1U, show->car + 1U);
}

static void append_detail(const LabModel *model G_GNUC_UNUSED, const LabRecord *record,
                          GString *cells)
{
    const LabShow *show = (const LabShow *)record;
    lab_append_whole(cells, show->car + 1);
    g_string_append_c(cells, ',');
    lab_append_whole(cells, show->picked + 1);
    g_string_append_c(cells, ',');
    lab_append_whole(cells, show->offered + 1);
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    const LabMontyHall *hall = (const LabMontyHall *)report->model;
    const guint64 trials = report->tally->trials, wins = report->tally->counts[1];
    g_autoptr(LabLaw) staying = law_of(hall->doors, TRUE);
    g_autoptr(LabLaw) switching = law_of(hall->doors, FALSE);
    lab_summary_add_fact(summary, _("Wins"), lab_format_whole((gint64)wins));
    lab_summary_add_expected(
        summary, (double)trials * (hall->stays ? staying : switching)->chances[1].probability);
    summary->headline =
        trials == 0 ? g_strdup(_("No games yet"))
                    : g_strdup_printf(hall->stays ? _("Staying won %s") : _("Switching won %s"),
                                      lab_summary_share(report, wins).text);
    summary->detail = g_strdup_printf(_("Exact chance by switching: %s\nBy staying: %s"),
                                      lab_chance_describe(&switching->chances[1]).text,
                                      lab_chance_describe(&staying->chances[1]).text);
}

const LabExperiment lab_monty_hall_experiment = {
    .id = "monty-hall",
    .title = N_("Monty Hall"),
    .question = N_("One door hides a car. You pick a door, and the host shows goats behind all but "
                   "one of the others. Should you switch?"),
    .trials_title = N_("Games"),
    .trial_title = N_("Game"),
    .default_trials = 10000,
    .settings = settings,
    .presets = presets,
    .other_words = {NC_("other words", "loss"), NC_("other words", "win")},
    .model_size = sizeof(LabMontyHall),
    .prepare = prepare,
    .exact = exact,
    .play = play,
    .describe = describe,
    .detail_columns = "car,picked,offered",
    .append_detail = append_detail,
    .summarise = summarise,
};
