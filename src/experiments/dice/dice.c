#include "experiments/dice/dice.h"

#include "core/i18n.h"
#include "core/summary.h"
#include "experiments/dice/exact.h"
#include "experiments/dice/roll.h"
#include "experiments/listing.h"

#include <math.h>

static const LabSetting settings[] = {
    {
        .key = "notation",
        .label = N_("Notation"),
        .help = N_("The dice of one roll: d6, 3d6, 2d6+d8-1, 4d6kh3 (keep the highest 3), "
                   "d{1,2,2,3} (own faces) or d{1,2,3:4} (3 has the weight 4)"),
        .type = &lab_type_notation,
        .initial = "d6",
        .positional = TRUE,
    },
    {0},
};

static const LabPreset presets[] = {
    {N_("Two dice"), {"2d6"}},
    {N_("Galileo’s three"), {"3d6"}},
    {N_("Advantage"), {"2d20kh1"}},
    {N_("4d6 drop lowest"), {"4d6kh3"}},
    {N_("A loaded die"), {"d{1,2,3,4,5,6:3}"}},
    {0},
};

/* The total is simply the number on the die. */
static gboolean is_one_die(const LabNotation *notation)
{
    return notation->dice == 1 && notation->constant == 0 && !notation->terms[0].subtracted;
}

/* A face that is listed twice would show in the shape of the die, so it becomes a weight. */
static void merge_equal_faces(LabTerm *term)
{
    guint sides = 1;
    for (guint i = 1; i < term->sides; i++) {
        if (term->faces[i].value == term->faces[sides - 1].value)
            term->faces[sides - 1].weight += term->faces[i].weight;
        else
            term->faces[sides++] = term->faces[i];
    }
    lab_term_take_faces(term, term->faces, sides);
}

static gboolean prepare(LabModel *model, GError **error)
{
    LabDice *dice = (LabDice *)model;
    dice->notation = lab_notation_parse(model->settings->values[0].text, error);
    if (!dice->notation)
        return FALSE;
    for (guint i = 0; model->is_secret && i < dice->notation->n_terms; i++)
        merge_equal_faces(&dice->notation->terms[i]);

    const LabTotals totals = lab_notation_totals(dice->notation);

    lab_model_set_spaced_outcomes(model, totals.lowest, totals.highest, totals.step);
    model->is_unfair = lab_notation_is_loaded(dice->notation);
    model->outcome_title = is_one_die(dice->notation) ? _("Number rolled") : _("Total of a roll");
    model->description = lab_notation_in_words(dice->notation);
    model->record_size = sizeof(LabRoll) + dice->notation->dice * sizeof(LabRolled);
    model->lists_outcomes = TRUE;
    lab_dice_prepare_pools(dice);
    return TRUE;
}

static void clear(LabModel *model)
{
    LabDice *dice = (LabDice *)model;
    lab_dice_free_pools(dice);
    g_clear_pointer(&dice->notation, lab_notation_free);
}

static LabLaw *exact(const LabModel *model)
{
    return lab_dice_law_new(lab_dice_notation(model), FALSE);
}

static LabLaw *exact_if_fair(const LabModel *model)
{
    return lab_dice_law_new(lab_dice_notation(model), TRUE);
}

LabRolled lab_dice_lay(const LabModel *model, guint index, guint face)
{
    const LabTerm *terms = lab_dice_notation(model)->terms, *term = terms;
    for (; index >= term->dice; term++)
        index -= term->dice;
    const gint64 rise = term->faces[face % term->sides].value - term->faces[0].value;
    return (LabRolled){(guint)(rise / lab_model_step(model)), (guint)(term - terms), FALSE};
}

static void mark_term(const LabTerm *term, LabRolled *dice)
{
    /* No two are equal, and the higher its merit, the sooner a die is kept. */
    int merits[LAB_DICE_MOST_IN_POOLS];
    for (guint i = 0; i < term->dice; i++)
        merits[i] =
            (term->keeps_lowest ? -1 : 1) * dice[i].height * LAB_DICE_MOST_IN_POOLS - (int)i;
    for (guint i = 0; i < term->dice; i++) {
        guint better = 0;
        for (guint other = 0; other < term->dice; other++)
            better += merits[other] > merits[i];
        dice[i].dropped = better >= term->kept;
    }
}

void lab_dice_mark_dropped(const LabNotation *notation, LabRolled *dice)
{
    for (guint i = 0; i < notation->n_terms; i++) {
        if (lab_term_drops(&notation->terms[i]))
            mark_term(&notation->terms[i], dice);
        dice += notation->terms[i].dice;
    }
}

static void append_bracketed(GString *text, const char *before, gint64 value, const char *after)
{
    if (*before)
        g_string_append(text, before);
    lab_append_whole(text, value);
    if (*after)
        g_string_append(text, after);
}

/* "4 + (-1) - 3" */
static void append_sum(const LabModel *model, const LabRoll *roll, GString *text)
{
    const gint64 constant = lab_dice_notation(model)->constant;
    const gsize start = text->len;
    for (const LabRolled *die = roll->dice; die < roll->dice + roll->n_dice; die++) {
        if (die->dropped)
            continue;
        const gboolean subtracted = lab_rolled_term(model, *die)->subtracted;
        const gint64 value = lab_rolled_value(model, *die);
        if (text->len > start)
            g_string_append(text, subtracted ? " - " : " + ");
        else if (subtracted)
            g_string_append(text, "0 - ");
        const gboolean bracketed = value < 0 && text->len > start;
        append_bracketed(text, bracketed ? "(" : "", value, bracketed ? ")" : "");
    }
    if (constant != 0)
        append_bracketed(text, constant < 0 ? " - " : " + ", ABS(constant), "");
}

static void append_dropped(const LabModel *model, const LabRoll *roll, GString *text)
{
    g_autoptr(GString) list = NULL;
    for (const LabRolled *die = roll->dice; die < roll->dice + roll->n_dice; die++) {
        if (!die->dropped)
            continue;
        list = list ? g_string_append(list, ", ") : g_string_new(NULL);
        lab_append_whole(list, lab_rolled_value(model, *die));
    }
    if (list)
        /* Translators: this follows a sum, as in "6 + 4 + 3; dropped: 1". */
        lab_quick_printf(text, lab_quick_gettext(N_("; dropped: %s")), list->str);
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    lab_append_whole(text, model->values[record->outcome]);
    if (is_one_die(lab_dice_notation(model)))
        return;
    g_string_append(text, " (");
    append_sum(model, (const LabRoll *)record, text);
    append_dropped(model, (const LabRoll *)record, text);
    g_string_append_c(text, ')');
}

/* "6 [1] -(3)": every die in order, a dropped one in brackets and a subtracted one as -(3). */
static void append_detail(const LabModel *model, const LabRecord *record, GString *cells)
{
    const LabRoll *roll = (const LabRoll *)record;
    for (const LabRolled *die = roll->dice; die < roll->dice + roll->n_dice; die++) {
        const gboolean subtracted = lab_rolled_term(model, *die)->subtracted;
        if (die > roll->dice)
            g_string_append_c(cells, ' ');
        append_bracketed(cells,
                         die->dropped ? "["
                         : subtracted ? "-("
                                      : "",
                         lab_rolled_value(model, *die),
                         die->dropped ? "]"
                         : subtracted ? ")"
                                      : "");
    }
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    const int decimals = lab_statistic_decimals(&report->mean);
    lab_summary_add_fact(summary, _("Total"), lab_format_whole(report->total));
    summary->headline =
        report->tally->trials == 0
            ? g_strdup(_("No rolls yet"))
            : g_strdup_printf(_("The mean is %s"),
                              lab_format_fixed(report->mean.observed, decimals).text);
    summary->detail =
        isnan(report->mean.expected)
            ? g_strdup(_("The exact mean is being worked out."))
            : g_strdup_printf(_("The exact mean of a roll is %s."),
                              lab_format_short(report->mean.expected, MAX(decimals, 4)).text);
}

static char *describe_mystery(const LabModel *model)
{
    const guint dice = lab_dice_notation(model)->dice;
    return g_strdup_printf(ngettext("%s mystery die", "%s mystery dice", dice),
                           lab_format_whole(dice).text);
}

/* An ordinary die, which two times in three has one heavy face. */
static GStrv invent(GRand *random)
{
    const int heavy = g_rand_int_range(random, 1, 7), weight = g_rand_int_range(random, 1, 4);
    g_autoptr(GString) faces = g_string_new("d{");
    for (int face = 1; face <= 6; face++)
        g_string_append_printf(faces, "%d:%d%c", face, face == heavy ? weight : 1,
                               face < 6 ? ',' : '}');
    g_autoptr(LabNotation) notation = lab_notation_parse(faces->str, NULL);
    GStrv texts = g_new0(char *, 2);
    texts[0] = lab_notation_format(notation);
    return texts;
}

static const LabMystery mystery = {describe_mystery, invent};

const LabExperiment lab_dice_experiment = {
    .id = "dice",
    .title = N_("Dice"),
    .question = N_("Roll one die, or several and add them up. Which totals come up most often?"),
    .trials_title = N_("Rolls"),
    .trial_title = N_("Roll"),
    .default_trials = 10,
    .settings = settings,
    .presets = presets,
    .mystery = &mystery,
    .model_size = sizeof(LabDice),
    .prepare = prepare,
    .clear = clear,
    .exact = exact,
    .exact_if_fair = exact_if_fair,
    .play = lab_dice_play,
    .describe = describe,
    .detail_columns = "faces",
    .append_detail = append_detail,
    .summarise = summarise,
};
