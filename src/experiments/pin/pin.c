#include "experiments/pin/pin.h"

#include "core/error.h"
#include "core/i18n.h"
#include "core/summary.h"
#include "experiments/listing.h"

enum {
    PATTERN,
    GUESSES
};
enum {
    LONGEST_PRODUCT = 4 /* more factors are written as a power */
};

static const LabSetting settings[] = {
    [PATTERN] =
        {
            .key = "pattern",
            .label = N_("What you remember"),
            .help = N_("The digits of the PIN, with a ? for each forgotten one"),
            .type = &lab_type_pattern,
            .initial = "6???",
        },
    [GUESSES] =
        {
            .key = "guesses",
            .label = N_("Guesses allowed"),
            .help = N_("How many different guesses one attempt makes"),
            .type = &lab_type_whole,
            .initial = "1",
            .lowest = 1,
            .highest = G_GINT64_CONSTANT(1000000000000),
        },
    {0},
};

static const char *const outcome_names[] = {N_("failure"), N_("success")};

static gboolean prepare(LabModel *model, GError **error)
{
    LabPin *pin = (LabPin *)model;
    pin->pattern = model->settings->values[PATTERN].text;
    pin->guesses = (guint64)model->settings->values[GUESSES].whole;
    pin->forgotten = lab_pattern_forgotten(pin->pattern);
    pin->possible = 1;
    for (guint i = 0; i < pin->forgotten; i++)
        pin->possible *= 10;
    if (pin->guesses > pin->possible)
        return lab_refuse(error,
                          ngettext("Only %s PIN fits %s, so there cannot be %s different guesses.",
                                   "Only %s PINs fit %s, so there cannot be %s different guesses.",
                                   lab_plural(pin->possible)),
                          lab_format_whole((gint64)pin->possible).text, pin->pattern,
                          lab_format_whole((gint64)pin->guesses).text);

    lab_model_set_two_outcomes(model, outcome_names);
    model->outcome_title = _("Result");
    model->description =
        g_strdup_printf(ngettext("%s guess at the PIN %s", "%s different guesses at the PIN %s",
                                 lab_plural(pin->guesses)),
                        lab_format_whole((gint64)pin->guesses).text, pin->pattern);
    model->asked_question = _("What is the chance that the PIN is guessed?");
    model->estimate_title = _("Share of successes");
    model->counts_successes = TRUE;
    model->block_trials = 1 << 20;
    model->record_size = sizeof(LabAttempt);
    return TRUE;
}

static LabLaw *exact(const LabModel *model)
{
    const LabPin *pin = (const LabPin *)model;
    return lab_law_new_binomial(1, (LabRatio){pin->guesses, pin->possible});
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    const LabPin *pin = (const LabPin *)model;
    const LabAttempt *attempt = (const LabAttempt *)record;
    const guint64 made = lab_attempt_guesses_made(pin, attempt);
    const LabText first = lab_attempt_guess(pin, attempt, 0);
    g_autoptr(GString) range = made > 1 ? g_string_sized_new(sizeof first) : NULL;
    if (range)
        lab_quick_printf(range, lab_quick_gettext(N_("%s to %s")), first.text,
                         lab_attempt_guess(pin, attempt, made - 1).text);
    /* Translators: the first %s is "failure" or "success". */
    lab_quick_printf(text, lab_quick_gettext(N_("%s (guessed %s; the PIN was %s)")),
                     lab_quick_gettext(outcome_names[record->outcome]),
                     range ? range->str : first.text,
                     lab_pattern_fill(pin->pattern, attempt->secret).text);
}

static void append_detail(const LabModel *model, const LabRecord *record, GString *cells)
{
    const LabPin *pin = (const LabPin *)model;
    const LabAttempt *attempt = (const LabAttempt *)record;
    g_string_append(cells, lab_pattern_fill(pin->pattern, attempt->secret).text);
    g_string_append_c(cells, ',');
    g_string_append(cells, lab_attempt_guess(pin, attempt, 0).text);
    g_string_append_c(cells, ',');
    lab_append_whole(cells, (gint64)lab_attempt_guesses_made(pin, attempt));
}

/* "1/10 × 1/10 × 1/10 = 1/1000": the chance of a single guess. */
static LabText spell_product(const LabPin *pin)
{
    static const char *const powers[] = {"⁵", "⁶", "⁷", "⁸", "⁹", "¹⁰", "¹¹", "¹²"};
    G_STATIC_ASSERT(LONGEST_PRODUCT + G_N_ELEMENTS(powers) == LAB_PIN_MOST_FORGOTTEN);
    if (pin->forgotten <= 1)
        return lab_text(pin->forgotten == 0 ? "1" : "1/10");

    LabText product = {"1/10"};
    if (pin->forgotten > LONGEST_PRODUCT)
        product = lab_text("(1/10)%s", powers[pin->forgotten - LONGEST_PRODUCT - 1]);
    else
        for (guint i = 1; i < pin->forgotten; i++)
            product = lab_text("%s × 1/10", product.text);
    return lab_text("%s = 1/%" G_GUINT64_FORMAT, product.text, pin->possible);
}

static char *describe_chance(const LabPin *pin)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("One guess: %s"), spell_product(pin).text);
    if (pin->guesses > 1) {
        g_string_append_c(text, '\n');
        g_string_append_printf(
            text,
            ngettext("%s different guess: %s", "%s different guesses: %s",
                     lab_plural(pin->guesses)),
            lab_format_whole((gint64)pin->guesses).text,
            lab_text("%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, pin->guesses, pin->possible).text);
    }
    return g_string_free(text, FALSE);
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    const LabPin *pin = (const LabPin *)report->model;
    const guint64 trials = report->tally->trials, successes = report->tally->counts[1];
    const double expected = (double)trials * (double)pin->guesses / (double)pin->possible;
    const double one_in = (double)trials / (double)MAX(successes, 1);

    lab_summary_add_fact(summary, _("Successes"), lab_format_whole((gint64)successes));
    lab_summary_add_expected(summary, expected);
    summary->detail = describe_chance(pin);
    if (successes == 0)
        summary->headline = g_strdup(trials == 0 ? _("No attempts yet") : _("No success yet"));
    else if (one_in < 10)
        summary->headline =
            g_strdup_printf(_("%s succeeded"), lab_format_share(successes, trials).text);
    else
        summary->headline =
            g_strdup_printf(_("1 in %s succeeded"), lab_format_short(one_in, one_in < 100).text);
}

const LabExperiment lab_pin_experiment = {
    .id = "pin",
    .title = N_("The forgotten PIN"),
    .question = N_(
        "You remember only part of your card's PIN. What is the chance that you guess the rest?"),
    .trials_title = N_("Attempts"),
    .trial_title = N_("Attempt"),
    .default_trials = 10000,
    .settings = settings,
    .other_words = {NC_("other words", "failure"), NC_("other words", "success")},
    .model_size = sizeof(LabPin),
    .prepare = prepare,
    .exact = exact,
    .play = lab_pin_play,
    .describe = describe,
    .detail_columns = "pin,first_guess,guesses",
    .append_detail = append_detail,
    .summarise = summarise,
};
