#include "core/law.h"

#include "core/marks.h"

#include <math.h>
#include <string.h>

enum {
    FRACTION_DIGITS = 40,
    READABLE_FRACTION = 15, /* characters */
    /* Past this size no binomial chance cancels down to FRACTION_DIGITS, because a binomial
     * coefficient holds each prime to a power of at most n. */
    BINOMIAL_FRACTION_BITS = 1024,
};

LabLaw *lab_law_new(guint n_outcomes)
{
    LabLaw *law = g_atomic_rc_box_alloc0(sizeof *law + n_outcomes * sizeof(LabChance));
    law->n_outcomes = n_outcomes;
    return law;
}

LabLaw *lab_law_ref(LabLaw *law)
{
    return g_atomic_rc_box_acquire(law);
}

static void clear_law(gpointer data)
{
    LabLaw *law = data;
    for (guint i = 0; i < law->n_outcomes; i++)
        g_free(law->chances[i].fraction);
}

void lab_law_unref(LabLaw *law)
{
    g_atomic_rc_box_release_full(law, clear_law);
}

void lab_law_set_float(LabLaw *law, guint outcome, mpf_srcptr chance)
{
    enum {
        DIGITS = 30
    };
    char digits[DIGITS + 2];
    mp_exp_t exponent = 0;
    if (mpf_sgn(chance) == 0)
        return;

    /* By way of text, because mpf_get_d rounds down and would turn 1/10 into 0.09999999999999999.
     */
    mpf_get_str(digits, &exponent, 10, DIGITS, chance);
    law->chances[outcome].probability =
        g_ascii_strtod(lab_text("0.%se%ld", digits, exponent).text, NULL);
    law->chances[outcome].mantissa = g_ascii_strtod(lab_text("0.%se1", digits).text, NULL);
    law->chances[outcome].exponent = exponent - 1;
}

static char *short_fraction(mpz_srcptr ways, mpz_srcptr all_ways)
{
    char text[2 * FRACTION_DIGITS + 8];
    g_auto(LabRational) fraction;
    mpq_init(&fraction);
    mpq_set_num(&fraction, ways);
    mpq_set_den(&fraction, all_ways);
    mpq_canonicalize(&fraction);

    /* mpz_sizeinbase may count one digit too many. */
    if (mpz_sizeinbase(mpq_denref(&fraction), 10) > FRACTION_DIGITS + 1)
        return NULL;
    gmp_snprintf(text, sizeof text, "%Zd/%Zd", mpq_numref(&fraction), mpq_denref(&fraction));
    return strlen(strchr(text, '/') + 1) <= FRACTION_DIGITS ? g_strdup(text) : NULL;
}

void lab_law_set_ways(LabLaw *law, guint outcome, mpz_srcptr ways, mpz_srcptr all_ways)
{
    LabChance *chance = &law->chances[outcome];
    g_auto(LabFloat) share;
    g_auto(LabFloat) all;
    mpf_init2(&share, LAB_FLOAT_BITS);
    mpf_init2(&all, LAB_FLOAT_BITS);
    mpf_set_z(&share, ways);
    mpf_set_z(&all, all_ways);
    mpf_div(&share, &share, &all);

    lab_law_set_float(law, outcome, &share);
    chance->certain = mpz_cmp(ways, all_ways) == 0;
    if (chance->exponent >= -FRACTION_DIGITS)
        chance->fraction = short_fraction(ways, all_ways);
}

void lab_law_set_share(LabLaw *law, guint outcome, guint64 ways, guint64 all_ways)
{
    g_auto(LabInteger) part;
    g_auto(LabInteger) whole;

    mpz_init_set_ui(&part, ways);
    mpz_init_set_ui(&whole, all_ways);
    lab_law_set_ways(law, outcome, &part, &whole);
}

static void fill_binomial_fractions(LabLaw *law, guint n, LabRatio chance)
{
    g_auto(LabInteger) all_ways;
    g_auto(LabInteger) ways;
    g_auto(LabInteger) power;
    mpz_inits(&all_ways, &ways, &power, NULL);
    mpz_ui_pow_ui(&all_ways, chance.denominator, n);
    for (guint k = 0; k <= n; k++) {
        mpz_ui_pow_ui(&ways, chance.numerator, k);
        mpz_ui_pow_ui(&power, chance.denominator - chance.numerator, n - k);
        mpz_mul(&ways, &ways, &power);
        if (mpz_sgn(&ways) != 0)
            mpz_bin_uiui(&power, n, k);
        mpz_mul(&ways, &ways, &power);
        lab_law_set_ways(law, k, &ways, &all_ways);
    }
}

static void fill_binomial_floats(LabLaw *law, guint n, LabRatio chance)
{
    const guint64 failures = chance.denominator - chance.numerator;
    g_auto(LabFloat) term;
    mpf_init2(&term, LAB_FLOAT_BITS);
    mpf_set_ui(&term, failures);
    mpf_div_ui(&term, &term, chance.denominator);
    mpf_pow_ui(&term, &term, n);
    for (guint k = 0; k <= n; k++) {
        lab_law_set_float(law, k, &term);
        mpf_mul_ui(&term, &term, n - k);
        mpf_mul_ui(&term, &term, chance.numerator);
        mpf_div_ui(&term, &term, k + 1);
        mpf_div_ui(&term, &term, failures);
    }
}

LabLaw *lab_law_new_binomial(guint n, LabRatio chance)
{
    LabLaw *law = lab_law_new(n + 1);
    if (n * log2((double)chance.denominator) <= BINOMIAL_FRACTION_BITS)
        fill_binomial_fractions(law, n, chance);
    else
        fill_binomial_floats(law, n, chance);
    return law;
}

void lab_chance_clear(LabChance *chance)
{
    g_clear_pointer(&chance->fraction, g_free);
}

static gboolean sum_fractions(const LabLaw *law, guint first, guint end, LabChance *sum)
{
    g_auto(LabRational) total;
    g_auto(LabRational) part;
    mpq_inits(&total, &part, NULL);
    for (const LabChance *chance = law->chances + first; chance < law->chances + end; chance++) {
        if (chance->mantissa == 0)
            continue;
        if (!chance->fraction)
            return FALSE;
        mpq_set_str(&part, chance->fraction, 10);
        mpq_add(&total, &total, &part);
    }
    g_autoptr(LabLaw) one = lab_law_new(1);
    lab_law_set_ways(one, 0, mpq_numref(&total), mpq_denref(&total));
    *sum = one->chances[0];
    one->chances[0].fraction = NULL;
    return TRUE;
}

LabChance lab_law_sum(const LabLaw *law, guint first, guint end)
{
    LabChance sum = {.certain = TRUE};
    if (sum_fractions(law, first, end, &sum))
        return sum;

    for (guint outcome = 0; outcome < law->n_outcomes; outcome++) {
        const LabChance *chance = &law->chances[outcome];
        if (chance->mantissa == 0)
            continue;
        if (outcome < first || outcome >= end) {
            sum.certain = FALSE;
            continue;
        }
        const long exponent =
            sum.mantissa == 0 ? chance->exponent : MAX(sum.exponent, chance->exponent);
        if (sum.mantissa > 0)
            sum.mantissa *= pow(10, (double)(sum.exponent - exponent));
        sum.mantissa += chance->mantissa * pow(10, (double)(chance->exponent - exponent));
        sum.exponent = exponent + (sum.mantissa >= 10);
        sum.mantissa /= sum.mantissa >= 10 ? 10 : 1;
        sum.probability = fmin(1, sum.probability + chance->probability);
    }
    return sum;
}

/* The chance times 10^shift, to this many digits; with an exponent where it is below 0.0001. */
static LabText significant(const LabChance *chance, int shift, int digits)
{
    LabText mantissa = lab_format_short(chance->mantissa, digits - 1);
    long exponent = chance->exponent + shift;
    if (g_str_equal(mantissa.text, "10")) {
        mantissa = lab_text("1");
        exponent++;
    }
    if (exponent < -4)
        return lab_text("%se%ld", mantissa.text, exponent);
    return lab_format_short(chance->probability * pow(10, shift), digits - 1 - (int)exponent);
}

LabText lab_chance_decimal(const LabChance *chance)
{
    g_auto(LabPlainMarks) plain G_GNUC_UNUSED = lab_plain_marks();
    const LabText decimal = significant(chance, 0, 12);
    return g_str_equal(decimal.text, "1") && !chance->certain ? lab_text("0.999999999999")
                                                              : decimal;
}

LabText lab_chance_rounded(const LabChance *chance)
{
    return chance->probability > 0.9999 && !chance->certain
               ? lab_text(">%s", lab_format_fixed(0.9999, 4).text)
               : significant(chance, 0, 4);
}

LabText lab_chance_percent(const LabChance *chance)
{
    if (chance->probability > 0.9999 && !chance->certain)
        return lab_text(">%s", lab_format_percent(lab_format_fixed(99.99, 2).text).text);
    return lab_format_percent(significant(chance, 2, chance->probability < 0.01 ? 3 : 4).text);
}

LabText lab_chance_describe(const LabChance *chance)
{
    const gboolean in_doubt = chance->mantissa > 0 && !chance->certain;
    if (in_doubt && chance->fraction && strlen(chance->fraction) <= READABLE_FRACTION)
        return lab_text("%s = %s", chance->fraction, lab_chance_percent(chance).text);
    return lab_chance_percent(chance);
}
