#include "experiments/birthday/birthday.h"

#include "core/i18n.h"
#include "core/summary.h"
#include "experiments/birthday/calendar.h"
#include "experiments/listing.h"

#include <string.h>

enum {
    PEOPLE,
    DAYS
};
enum {
    BLOCK_BATCHES = 128
};

static const LabSetting settings[] = {
    [PEOPLE] =
        {
            .key = "people",
            .label = N_("People in the room"),
            .help = N_("How many people are in the room"),
            .type = &lab_type_whole,
            .initial = "23",
            .lowest = 1,
            .highest = LAB_BIRTHDAY_MOST_PEOPLE,
        },
    [DAYS] =
        {
            .key = "days",
            .label = N_("Days in the year"),
            .help = N_("How many days a birthday can fall on, all equally likely"),
            .type = &lab_type_whole,
            .initial = "365",
            .lowest = 1,
            .highest = LAB_BIRTHDAY_MOST_DAYS,
        },
    {0},
};

static const LabPreset presets[] = {
    {N_("Two football teams and a referee"), {"23", "365"}},
    {N_("A class of 30"), {"30", "365"}},
    {N_("A full coach"), {"57", "365"}},
    {N_("Born on the same weekday"), {"4", "7"}},
    {N_("A class on Mars"), {"30", "669"}},
    {0},
};

static const char *const outcome_names[] = {N_("different"), N_("shared")};

static gboolean prepare(LabModel *model, GError **error G_GNUC_UNUSED)
{
    LabBirthday *birthday = (LabBirthday *)model;
    birthday->people = (guint)model->settings->values[PEOPLE].whole;
    birthday->days = (guint)model->settings->values[DAYS].whole;

    const LabText year = lab_text(ngettext("a year of %s day", "a year of %s days", birthday->days),
                                  lab_format_whole(birthday->days).text);
    lab_birthday_write_calendar(birthday);
    lab_model_set_two_outcomes(model, outcome_names);
    model->outcome_title = _("Birthdays");
    /* Translators: the second %s is "a year of 365 days". */
    model->description =
        g_strdup_printf(ngettext("%s person, and %s", "%s people, and %s", birthday->people),
                        lab_format_whole(birthday->people).text, year.text);
    model->asked_question = _("What is the chance that two share a birthday?");
    model->estimate_title = _("Share with a match");
    model->counts_successes = TRUE;
    model->block_trials = (guint64)BLOCK_BATCHES * lab_birthday_batch(birthday);
    model->record_size = sizeof(LabRoom) + birthday->people * sizeof(guint32);
    return TRUE;
}

static LabLaw *exact(const LabModel *model)
{
    const LabBirthday *birthday = (const LabBirthday *)model;
    LabLaw *law = lab_law_new(2);
    g_auto(LabInteger) all_ways;
    g_auto(LabInteger) ways;
    g_auto(LabInteger) orders;
    mpz_inits(&all_ways, &ways, &orders, NULL);
    mpz_ui_pow_ui(&all_ways, birthday->days, birthday->people);
    mpz_bin_uiui(&ways, birthday->days, birthday->people);
    mpz_fac_ui(&orders, birthday->people);
    mpz_mul(&ways, &ways, &orders);
    lab_law_set_ways(law, 0, &ways, &all_ways);
    mpz_sub(&ways, &all_ways, &ways);
    lab_law_set_ways(law, 1, &ways, &all_ways);
    return law;
}

void lab_room_find_elders(const LabRoom *room, guint people, guint16 *elders)
{
    /* An open hash table, at most half full, of 1 + the first person with each day. */
    guint16 firsts[2 * 1024];
    const guint places = 2U << g_bit_storage(people);
    G_STATIC_ASSERT(LAB_BIRTHDAY_MOST_PEOPLE < G_N_ELEMENTS(firsts) / 2);

    memset(firsts, 0, places * sizeof *firsts);
    for (guint person = 0; person < people; person++) {
        guint place = room->days[person] & (places - 1);
        while (firsts[place] && room->days[firsts[place] - 1] != room->days[person])
            place = (place + 1) & (places - 1);
        if (!firsts[place])
            firsts[place] = (guint16)(person + 1);
        elders[person] = firsts[place] - 1;
    }
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    const LabBirthday *birthday = (const LabBirthday *)model;
    const LabRoom *room = (const LabRoom *)record;
    g_string_append(text, lab_quick_gettext(outcome_names[record->outcome]));
    if (!record->outcome)
        return;

    guint16 elders[LAB_BIRTHDAY_MOST_PEOPLE];
    guint person = 0;
    lab_room_find_elders(room, birthday->people, elders);
    while (person + 1 < birthday->people && elders[person] == person)
        person++;
    lab_quick_printf(text, lab_quick_gettext(N_(" (people %u and %u were born on %s)")),
                     elders[person] + 1U, person + 1,
                     lab_birthday_name_day(birthday, room->days[person]).text);
}

static void append_detail(const LabModel *model, const LabRecord *record, GString *cells)
{
    for (guint person = 0; person < ((const LabBirthday *)model)->people; person++) {
        if (person > 0)
            g_string_append_c(cells, ' ');
        lab_append_whole(cells, ((const LabRoom *)record)->days[person] + 1);
    }
}

static void summarise(const LabReport *report, LabSummary *summary)
{
    const guint64 trials = report->tally->trials, matches = report->tally->counts[1];
    g_autoptr(LabLaw) law = report->law ? lab_law_ref(report->law) : exact(report->model);
    lab_summary_add_fact(summary, _("With a match"), lab_format_whole((gint64)matches));
    lab_summary_add_expected(summary, (double)trials * law->chances[1].probability);
    summary->headline =
        trials == 0 ? g_strdup(_("No rooms yet"))
                    /* Translators: %s is "3 of 7" or a percentage of the rooms. */
                    : g_strdup_printf(_("%s had a match"), lab_summary_share(report, matches).text);
    summary->detail = g_strdup_printf(_("The exact chance of a match is %s."),
                                      lab_chance_describe(&law->chances[1]).text);
}

const LabExperiment lab_birthday_experiment = {
    .id = "birthday",
    .title = N_("Birthdays"),
    .question =
        N_("People come into a room. What is the chance that two of them share a birthday?"),
    .trials_title = N_("Rooms"),
    .trial_title = N_("Room"),
    .default_trials = 10000,
    .settings = settings,
    .presets = presets,
    .other_words = {NC_("other words", "different"), NC_("other words", "shared")},
    .model_size = sizeof(LabBirthday),
    .prepare = prepare,
    .exact = exact,
    .play = lab_birthday_play,
    .describe = describe,
    .detail_columns = "days",
    .append_detail = append_detail,
    .summarise = summarise,
};
