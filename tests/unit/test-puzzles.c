/* The puzzles' exact laws, against known values and against listing every case. */
#include "support.h"

#include "experiments/collector/collector.h"

static LabLaw *law_of(const char *id, LabText settings)
{
    g_autoptr(LabModel) model = lab_test_model(id, settings.text);
    return model->experiment->exact(model);
}

static void assert_ways(const LabChance *chance, guint ways, guint all_ways)
{
    g_auto(LabRational) expected;
    g_auto(LabRational) found;
    mpq_inits(&expected, &found, NULL);
    mpq_set_ui(&expected, ways, all_ways);
    mpq_canonicalize(&expected);
    g_assert_nonnull(chance->fraction);
    mpq_set_str(&found, chance->fraction, 10);
    if (!mpq_equal(&found, &expected))
        g_error("%s is not %u/%u", chance->fraction, ways, all_ways);
}

static guint power(guint base, guint exponent)
{
    return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

/* How many different digits the lowest `length` of a number have. */
static guint count_digits(guint number, guint base, guint length)
{
    guint seen = 0;
    for (guint i = 0; i < length; i++, number /= base)
        seen |= 1U << (number % base);
    return (guint)__builtin_popcount(seen);
}

static void test_birthday_values(void)
{
    g_autoptr(LabLaw) classic = law_of("birthday", (LabText){""});
    lab_assert_near(classic->chances[1].probability, 0.5072972343, 5e-11);

    /* 365! / 365^365 is tiny, but only one more person makes a match certain. */
    g_autoptr(LabLaw) full = law_of("birthday", (LabText){"people=365"});
    g_autoptr(LabLaw) over = law_of("birthday", (LabText){"people=366"});
    lab_assert_near(log(full->chances[0].probability), lgamma(366) - 365 * log(365), 1e-10);
    g_assert_false(full->chances[1].certain);
    g_assert_true(over->chances[1].certain);
}

static void test_birthday_by_listing(void)
{
    for (guint days = 1; days <= 6; days++) {
        for (guint people = 1; people <= 7; people++) {
            g_autoptr(LabLaw) law = law_of("birthday", lab_text("people=%u;days=%u", people, days));
            const guint rooms = power(days, people);
            guint shared = 0;
            for (guint room = 0; room < rooms; room++)
                shared += count_digits(room, days, people) < people;
            assert_ways(&law->chances[0], rooms - shared, rooms);
            assert_ways(&law->chances[1], shared, rooms);
        }
    }
}

/* Where the host has no choice, his one move weighs as much as all those of a free choice. */
static void test_monty_hall_by_listing(void)
{
    for (guint doors = 3; doors <= 7; doors++) {
        guint games = 0, wins[2] = {0};
        for (guint game = 0; game < power(doors, 3); game++) {
            const guint car = game % doors, picked = game / doors % doors,
                        shut = game / doors / doors;
            if (shut == picked || (car != picked && car != shut))
                continue;
            const guint weight = car == picked ? 1 : doors - 1;
            games += weight;
            wins[car == picked] += weight;
        }
        for (guint stays = 0; stays < 2; stays++) {
            g_autoptr(LabLaw) law =
                law_of("monty-hall", lab_text("doors=%u;stay=%s", doors, stays ? "true" : "false"));
            assert_ways(&law->chances[1], wins[stays], games);
        }
    }
}

static void test_collector_values(void)
{
    g_autoptr(LabReport) report = lab_test_report("collector", "", NULL);
    lab_assert_near(report->mean.expected, 14.7, 1e-14);
    lab_assert_near(pow(report->deviation.expected, 2), 38.99, 1e-13);
    g_assert_cmpstr(report->law->chances[0].fraction, ==, "5/324");
}

static void test_collector_by_listing(void)
{
    for (guint kinds = 2; kinds <= 4; kinds++) {
        g_autoptr(LabLaw) law = law_of("collector", lab_text("kinds=%u", kinds));
        for (guint draws = kinds; draws <= 9; draws++) {
            const guint sequences = power(kinds, draws);
            guint ways = 0;
            for (guint drawn = 0; drawn < sequences; drawn++)
                ways += count_digits(drawn, kinds, draws) == kinds &&
                        count_digits(drawn, kinds, draws - 1) < kinds;
            assert_ways(&law->chances[draws - kinds], ways, sequences);
        }
    }
}

/* By inclusion and exclusion: the sequences of this length that lack some kind. */
static void count_unfinished(mpz_ptr ways, guint kinds, guint draws)
{
    g_auto(LabInteger) choices;
    g_auto(LabInteger) rest;
    mpz_inits(&choices, &rest, NULL);
    mpz_set_ui(ways, 0);
    for (guint lacking = 1; lacking <= kinds; lacking++) {
        mpz_bin_uiui(&choices, kinds, lacking);
        mpz_ui_pow_ui(&rest, kinds - lacking, draws);
        (lacking % 2 ? mpz_addmul : mpz_submul)(ways, &choices, &rest);
    }
}

static void assert_collector_chance(const LabLaw *law, guint kinds, guint outcome)
{
    g_autoptr(LabLaw) expected = lab_law_new(1);
    g_auto(LabInteger) ways;
    g_auto(LabInteger) other;
    mpz_inits(&ways, &other, NULL);
    count_unfinished(&ways, kinds, kinds + outcome - 1);
    mpz_mul_ui(&ways, &ways, kinds);
    if (outcome + 1 < law->n_outcomes)
        count_unfinished(&other, kinds, kinds + outcome);
    mpz_sub(&ways, &ways, &other);
    mpz_ui_pow_ui(&other, kinds, kinds + outcome);
    lab_law_set_ways(expected, 0, &ways, &other);

    const LabChance *found = &law->chances[outcome];
    g_assert_cmpint(found->exponent, ==, expected->chances[0].exponent);
    lab_assert_near(found->mantissa / expected->chances[0].mantissa, 1, 1e-13);
    g_assert_cmpstr(found->fraction, ==, expected->chances[0].fraction);
}

static void test_collector_far_out(void)
{
    static const guint sizes[] = {2, 6, 16, 52, 143, 1000};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(LabLaw) law = law_of("collector", lab_text("kinds=%u", sizes[i]));
        const guint last = law->n_outcomes - 1;
        for (guint outcome = 0; outcome < last; outcome += sizes[i] < 20 ? 1 : 1 + 4 * outcome)
            assert_collector_chance(law, sizes[i], outcome);
        assert_collector_chance(law, sizes[i], last);
        g_assert_cmpfloat(law->chances[last].probability, <=, 1e-9);
        g_assert_cmpfloat(law->chances[last].probability + law->chances[last - 1].probability, >,
                          1e-9);
    }
}

/* No run reaches the real tail, so it is moved to where many albums end. */
static void test_albums_in_the_tail_keep_their_length(void)
{
    static const char *const settings[] = {"kinds=6", "kinds=40"};
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(LabModel) model = lab_test_model("collector", settings[i]);
        g_autoptr(LabRecords) whole = lab_test_records(model, 1, 0, 500);
        const guint kinds = ((LabCollector *)model)->kinds, tail = 2 * kinds;
        model->n_outcomes = tail + 1;
        g_autoptr(LabRecords) cut = lab_test_records(model, 1, 0, whole->len);
        g_autoptr(LabTally) tally = lab_test_count(model, 1, whole->len);
        guint in_tail = 0;
        for (guint trial = 0; trial < whole->len; trial++) {
            const LabAlbum *album = lab_records_at(cut, trial);
            const guint outcome = ((LabRecord *)lab_records_at(whole, trial))->outcome;
            g_assert_cmpuint(album->draws, ==, kinds + outcome);
            g_assert_cmpuint(album->record.outcome, ==, MIN(outcome, tail));
            in_tail += outcome >= tail;
        }
        g_assert_cmpuint(in_tail, >, 50);
        g_assert_cmpuint(tally->counts[tail], ==, in_tail);
    }
}

static void test_streaks_values(void)
{
    g_autoptr(LabLaw) homework = law_of("streaks", (LabText){"flips=200"});
    g_auto(LabChance) six_or_more = lab_law_sum(homework, 5, 200);
    lab_assert_near(six_or_more.probability, 0.965313, 5e-7);

    /* Two sequences alternate throughout, and two never change. */
    g_autoptr(LabLaw) longest = law_of("streaks", (LabText){"flips=1000"});
    g_assert_cmpfloat(longest->chances[0].probability, ==, 0x1p-999);
    g_assert_cmpfloat(longest->chances[999].probability, ==, 0x1p-999);
}

static void test_streaks_by_listing(void)
{
    for (guint flips = 1; flips <= 16; flips++) {
        g_autoptr(LabLaw) law = law_of("streaks", lab_text("flips=%u", flips));
        guint ways[17] = {0};
        for (guint faces = 0; faces < 1U << flips; faces++) {
            guint longest = 1;
            for (guint flip = 1, run = 1; flip < flips; flip++) {
                run = (faces >> flip & 1) == (faces >> (flip - 1) & 1) ? run + 1 : 1;
                longest = MAX(longest, run);
            }
            ways[longest]++;
        }
        for (guint longest = 1; longest <= flips; longest++)
            assert_ways(&law->chances[longest - 1], ways[longest], 1U << flips);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/birthday/values", test_birthday_values);
    g_test_add_func("/birthday/by-listing", test_birthday_by_listing);
    g_test_add_func("/monty-hall/by-listing", test_monty_hall_by_listing);
    g_test_add_func("/collector/values", test_collector_values);
    g_test_add_func("/collector/by-listing", test_collector_by_listing);
    g_test_add_func("/collector/far-out", test_collector_far_out);
    g_test_add_func("/collector/tail-keeps-lengths", test_albums_in_the_tail_keep_their_length);
    g_test_add_func("/streaks/values", test_streaks_values);
    g_test_add_func("/streaks/by-listing", test_streaks_by_listing);
    return g_test_run();
}
