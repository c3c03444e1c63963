#include "experiments/dice/dice.h"

#include "core/i18n.h"
#include "core/simd.h"
#include "core/summary.h"

enum {
    BATCH = LAB_UNIFORM_BATCH,
    BLOCK_ROWS = 2048
};

static const LabSetting settings[] = {
    {
        .key = "notation",
        .label = N_("Notation"),
        .help = N_("The dice of one roll: d6 is one die with 6 sides, 3d6 the total of three"),
        .type = &lab_type_notation,
        .initial = "d6",
        .positional = TRUE,
    },
    {0},
};

static gboolean prepare(LabModel *model, GError **error)
{
    LabNotation *notation = &((LabDice *)model)->notation;
    if (!lab_notation_parse(model->settings->values[0].text, notation, error))
        return FALSE;

    lab_model_set_outcomes(model, notation->dice, (gint64)notation->dice * notation->sides);
    model->outcome_title = notation->dice == 1 ? _("Number rolled") : _("Total of a roll");
    model->description = lab_notation_in_words(notation);
    model->block_trials = (guint64)BATCH * (BLOCK_ROWS / notation->dice);
    model->record_size = sizeof(LabRoll) + notation->dice * sizeof(guint16);
    return TRUE;
}

LAB_KERNEL void add_die_kernel(guint16 *restrict totals, const guint16 *restrict faces)
{
    for (guint i = 0; i < BATCH; i++)
        totals[i] += faces[i];
}
LAB_DISPATCH(add_die, (guint16 * totals, const guint16 *faces), (totals, faces))

/* One die at a time for the whole batch. Faces count from 0 here, so a total is an outcome. */
static guint play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const LabNotation *notation = &((const LabDice *)model)->notation;
    const guint count = lab_slice_length(slice, BATCH);
    const guint first_record = slice->records ? lab_records_grow(slice->records, count) : 0;
    _Alignas(32) guint16 totals[BATCH];
    _Alignas(32) guint16 later_faces[BATCH];

    for (guint die = 0; die < notation->dice; die++) {
        guint16 *faces = die == 0 ? totals : later_faces;
        lab_stream_uniform(stream, (guint16)notation->sides, faces);
        if (die > 0)
            add_die(totals, faces);
        for (guint i = 0; slice->records && i < count; i++) {
            LabRoll *roll = lab_records_at(slice->records, first_record + i);
            roll->faces[die] = faces[slice->first + i] + 1;
            roll->record.outcome = totals[slice->first + i];
        }
    }
    lab_count_outcomes(totals + slice->first, count, model->n_outcomes, slice->counts);
    return BATCH;
}

static void append_faces(const LabModel *model, const LabRecord *record, const char *between,
                         GString *text)
{
    for (guint die = 0; die < ((const LabDice *)model)->notation.dice; die++) {
        if (die > 0)
            g_string_append(text, between);
        lab_append_whole(text, ((const LabRoll *)record)->faces[die]);
    }
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    lab_append_whole(text, model->values[record->outcome]);
    if (((const LabDice *)model)->notation.dice > 1) {
        g_string_append(text, " (");
        append_faces(model, record, " + ", text);
        g_string_append_c(text, ')');
    }
}

static void append_detail(const LabModel *model, const LabRecord *record, GString *cells)
{
    append_faces(model, record, " ", cells);
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    const LabNotation *notation = &((const LabDice *)report->model)->notation;
    lab_summary_add_fact(summary, _("Total"), lab_format_whole(report->total));
    summary->headline =
        report->tally->trials == 0
            ? g_strdup(_("No rolls yet"))
            : g_strdup_printf(
                  _("The mean is %s"),
                  lab_format_fixed(report->mean.observed, lab_statistic_decimals(&report->mean))
                      .text);
    summary->detail =
        g_strdup_printf(_("The exact mean of a roll is %s."),
                        lab_format_short(notation->dice * (notation->sides + 1) / 2.0, 1).text);
}

const LabExperiment lab_dice_experiment = {
    .id = "dice",
    .title = N_("Dice"),
    .question = N_("Roll one die, or several and add them up. Which totals come up most often?"),
    .trials_title = N_("Rolls"),
    .trial_title = N_("Roll"),
    .default_trials = 10,
    .settings = settings,
    .model_size = sizeof(LabDice),
    .prepare = prepare,
    .exact = lab_dice_exact,
    .play = play,
    .describe = describe,
    .detail_columns = "faces",
    .append_detail = append_detail,
    .summarise = summarise,
};
