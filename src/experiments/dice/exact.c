/* The ways to each total are the coefficients of a polynomial. It is packed into one big integer,
 * a fixed number of limbs for each coefficient, so that GMP's fast multiplication does the
 * convolution. */
#include "experiments/dice/exact.h"

#include "experiments/dice/levels.h"

#include <math.h>
#include <string.h>

/* In limbs that go through a long multiplication, of which a core does about 10 million a second.
 */
#define MOST_COST 40e6

typedef struct {
    LabInteger packed;
    LabInteger all; /* the sum of the coefficients, so none needs more limbs than this has */
    gsize width;    /* limbs for each coefficient */
    guint length;
} Ways;

static void ways_init(Ways *ways)
{
    mpz_inits(&ways->packed, &ways->all, NULL);
}

static void ways_clear(Ways *ways)
{
    mpz_clears(&ways->packed, &ways->all, NULL);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ways, ways_clear)

/* The last coefficient is never 0, so each has at least one limb. */
static gsize limbs_of(const Ways *ways, guint index)
{
    return MIN(ways->width, mpz_size(&ways->packed) - index * ways->width);
}

static mp_srcptr coefficient(const Ways *ways, guint index)
{
    return mpz_limbs_read(&ways->packed) + index * ways->width;
}

/* Starts a polynomial of zeros, to be ended with mpz_limbs_finish. */
static mp_ptr write_zeros(mpz_ptr packed, gsize n_limbs)
{
    return memset(mpz_limbs_write(packed, (mp_size_t)n_limbs), 0, n_limbs * sizeof(mp_limb_t));
}

static void repack(Ways *ways, gsize width, gboolean reversed)
{
    g_auto(LabInteger) packed;
    mpz_init(&packed);
    mp_ptr limbs = write_zeros(&packed, ways->length * width);
    for (guint i = 0; i < ways->length; i++)
        memcpy(limbs + (reversed ? ways->length - 1 - i : i) * width, coefficient(ways, i),
               limbs_of(ways, i) * sizeof *limbs);
    mpz_limbs_finish(&packed, (mp_size_t)(ways->length * width));
    mpz_swap(&ways->packed, &packed);
    ways->width = width;
}

/* One die with only the levels from `first` on, their heights taken from `floor`. */
static void pack_die(mpz_ptr die, const LabLevels *levels, guint first, guint floor, gsize width)
{
    const gsize n_limbs = (levels->top - floor) * width + 1;
    mp_ptr limbs = write_zeros(die, n_limbs);
    for (guint i = first; i < levels->count; i++)
        limbs[(levels->at[i].height - floor) * width] = levels->at[i].weight;
    mpz_limbs_finish(die, (mp_size_t)n_limbs);
}

/* The ways to pick `above` dice and have the others lie on a level of weight `on` or, at most as
 * many as are dropped, on the levels under it, of weight `under`. */
static void count_the_rest(mpz_ptr ways, const LabTerm *term, guint above, guint on, guint under)
{
    const guint rest = term->dice - above, dropped = term->dice - term->kept;
    g_auto(LabInteger) factor;
    mpz_init_set_ui(&factor, 1);
    mpz_set_ui(ways, 1);
    for (guint n_under = 1; n_under <= dropped; n_under++) {
        mpz_mul_ui(&factor, &factor, (gulong)(rest - n_under + 1) * under);
        mpz_divexact_ui(&factor, &factor, n_under);
        mpz_mul_ui(ways, ways, on);
        mpz_add(ways, ways, &factor);
    }
    mpz_ui_pow_ui(&factor, on, rest - dropped);
    mpz_mul(ways, ways, &factor);
    mpz_bin_uiui(&factor, term->dice, above);
    mpz_mul(ways, ways, &factor);
}

/* Leaves the sum of terms[i] x base^i in terms[0], and spoils the rest. Pairing neighbours
 * (Estrin's scheme) keeps the two sides of each product about equally long. */
static void sum_powers(LabInteger *terms, guint count, mpz_ptr base)
{
    for (guint gap = 1; gap < count; gap *= 2) {
        if (gap > 1)
            mpz_mul(base, base, base);
        for (guint i = 0; i + gap < count; i += 2 * gap)
            mpz_addmul(&terms[i], &terms[i + gap], base);
    }
}

/* Sorts the rolls by the level of the lowest kept die, and by how many dice lie above it. Those
 * are plain dice with only the higher faces, and the other kept ones lie on the level itself. */
static void keep_highest(Ways *ways, const LabTerm *term, const LabLevels *levels)
{
    LabInteger by_above[LAB_DICE_MOST_IN_POOLS];
    g_auto(LabInteger) higher;
    mpz_init(&higher);
    for (guint above = 0; above < term->kept; above++)
        mpz_init(&by_above[above]);

    guint under = 0;
    for (guint i = 0; i < levels->count; i++) {
        const LabLevel level = levels->at[i];
        for (guint above = 0; above < term->kept; above++)
            count_the_rest(&by_above[above], term, above, level.weight, under);
        pack_die(&higher, levels, i + 1, level.height, ways->width);
        sum_powers(by_above, term->kept, &higher);
        mpz_mul_2exp(by_above, by_above, ways->width * GMP_NUMB_BITS * term->kept * level.height);
        mpz_add(&ways->packed, &ways->packed, by_above);
        under += level.weight;
    }
    for (guint above = 0; above < term->kept; above++)
        mpz_clear(&by_above[above]);
}

static void count_term(Ways *ways, const LabTerm *term, gint64 step, gboolean fair)
{
    g_autoptr(LabLevels) levels = lab_levels_new(term, step, fair);
    mpz_ui_pow_ui(&ways->all, levels->weight, term->dice);
    ways->width = mpz_size(&ways->all);
    ways->length = term->kept * levels->top + 1;

    if (term->keeps_lowest)
        lab_levels_mirror(levels);
    if (lab_term_drops(term)) {
        keep_highest(ways, term, levels);
    } else {
        pack_die(&ways->packed, levels, 0, 0, ways->width);
        mpz_pow_ui(&ways->packed, &ways->packed, term->dice);
    }
    if (term->keeps_lowest != term->subtracted)
        repack(ways, ways->width, TRUE);
}

/* By halves, so that only the last few products are long. */
static void count_terms(Ways *ways, const LabTerm *terms, guint n_terms, gint64 step, gboolean fair)
{
    if (n_terms == 1) {
        count_term(ways, terms, step, fair);
        return;
    }
    g_auto(Ways) others;
    ways_init(&others);
    count_terms(ways, terms, n_terms / 2, step, fair);
    count_terms(&others, terms + n_terms / 2, n_terms - n_terms / 2, step, fair);

    mpz_mul(&ways->all, &ways->all, &others.all);
    repack(ways, mpz_size(&ways->all), FALSE);
    repack(&others, ways->width, FALSE);
    mpz_mul(&ways->packed, &ways->packed, &others.packed);
    ways->length += others.length - 1;
}

LabLaw *lab_dice_law_new(const LabNotation *notation, gboolean fair)
{
    g_auto(Ways) ways;
    ways_init(&ways);
    count_terms(&ways, notation->terms, notation->n_terms, lab_notation_totals(notation).step,
                fair);

    LabLaw *law = lab_law_new(ways.length);
    for (guint outcome = 0; outcome < ways.length; outcome++) {
        mpz_t count;
        mpz_roinit_n(count, coefficient(&ways, outcome), (mp_size_t)limbs_of(&ways, outcome));
        lab_law_set_ways(law, outcome, count, &ways.all);
    }
    return law;
}

static double packed_limbs(double span, double bits)
{
    return (span + 1) * ceil(bits / GMP_NUMB_BITS);
}

gboolean lab_dice_law_is_affordable(const LabNotation *notation)
{
    const gint64 step = lab_notation_totals(notation).step;
    double cost = 0, all_span = 0, all_bits = 0;
    for (const LabTerm *term = notation->terms; term < notation->terms + notation->n_terms;
         term++) {
        g_autoptr(LabLevels) levels = lab_levels_new(term, step, FALSE);
        const double bits = term->dice * log2(term->weight), span = term->kept * levels->top;
        if (term->keeps_lowest)
            lab_levels_mirror(levels);
        /* The first round of sum_powers is cheap, and each later one passes over the whole. */
        for (guint i = 0; lab_term_drops(term) && term->kept > 2 && i < levels->count; i++)
            cost += log2(term->kept - 1) *
                    packed_limbs((term->kept - 1) * (levels->top - levels->at[i].height), bits);
        cost += packed_limbs(span, bits);
        all_span += span;
        all_bits += bits;
    }
    return cost + (notation->n_terms > 1 ? 3 : 1) * packed_limbs(all_span, all_bits) <= MOST_COST;
}
