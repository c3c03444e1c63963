#include "experiments/birthday/birthday.h"

#include "core/i18n.h"
#include "core/summary.h"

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
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_int_hash, g_int_equal);
    for (guint person = 0; person < people; person++) {
        const guint32 *day = &room->days[person], *first = g_hash_table_lookup(firsts, day);
        if (!first)
            g_hash_table_add(firsts, (gpointer)day);
        elders[person] = (guint16)((first ? first : day) - room->days);
    }
}

gboolean lab_birthday_has_calendar(const LabBirthday *birthday)
{
    return birthday->days == 365 || birthday->days == 366;
}

guint lab_birthday_month_length(const LabBirthday *birthday, GDateMonth month)
{
    return g_date_get_days_in_month(month, birthday->days == 366 ? 2000 : 2001);
}

LabText lab_birthday_month(GDateMonth month)
{
    LabText name = {""};
    GDate date;
    g_date_clear(&date, 1);
    g_date_set_dmy(&date, 1, month, 2000);
    g_date_strftime(name.text, sizeof name.text, "%b", &date);
    return name;
}

LabText lab_birthday_date(const LabBirthday *birthday, guint day)
{
    if (!lab_birthday_has_calendar(birthday))
        return lab_format_whole(day + 1);
    GDateMonth month = G_DATE_JANUARY;
    for (; day >= lab_birthday_month_length(birthday, month); month++)
        day -= lab_birthday_month_length(birthday, month);
    /* Translators: a day of the month and the month's short name, as in "14 Mar". */
    return lab_text(C_("date", "%u %s"), day + 1, lab_birthday_month(month).text);
}

LabText lab_birthday_name_day(const LabBirthday *birthday, guint day)
{
    const LabText date = lab_birthday_date(birthday, day);
    return lab_birthday_has_calendar(birthday) ? date : lab_text(_("day %s"), date.text);
}

static void describe(const LabModel *model, const LabRecord *record, GString *text)
{
    const LabBirthday *birthday = (const LabBirthday *)model;
    const LabRoom *room = (const LabRoom *)record;
    g_string_append(text, _(outcome_names[record->outcome]));
    if (!record->outcome)
        return;

    guint16 elders[LAB_BIRTHDAY_MOST_PEOPLE] = {0};
    guint person = 0;
    lab_room_find_elders(room, birthday->people, elders);
    while (elders[person] == person)
        person++;
    g_string_append_printf(text, _(" (people %u and %u were born on %s)"), elders[person] + 1U,
                           person + 1, lab_birthday_name_day(birthday, room->days[person]).text);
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
