/* The exact law, by following how many kinds have been seen from one draw to the next. With j seen,
 * j of the k kinds change nothing and the others add one. */
#include "experiments/collector/collector.h"

#include "core/simd.h"

#include <math.h>

enum {
    /* Past this size of k^n, no chance cancels down to a fraction that could be shown. */
    FRACTION_BITS = 1024,
    /* Doubles carry the chances times 2 to this power, since the least is 1000! / 1000^1000. */
    SCALE_BITS = 960,
};
/* On that scale, 10^-146 of the least chance. */
#define NEGLIGIBLE 1e-290

/* Before the draw, ways[j] counts the sequences that have shown j kinds. */
static void fill_fractions(LabLaw *law, guint kinds, guint last_draw)
{
    g_autofree LabInteger *ways = g_new(LabInteger, kinds);
    g_auto(LabInteger) all_ways;
    g_auto(LabInteger) unfinished;
    mpz_init_set_ui(&all_ways, 1);
    mpz_init(&unfinished);
    for (guint seen = 0; seen < kinds; seen++)
        mpz_init_set_ui(&ways[seen], seen == 0);

    for (guint draw = 1; draw <= last_draw; draw++) {
        if (draw == kinds + law->n_outcomes - 1) {
            for (guint seen = 0; seen < kinds; seen++)
                mpz_add(&unfinished, &unfinished, &ways[seen]);
            lab_law_set_ways(law, draw - kinds, &unfinished, &all_ways);
            break;
        }
        mpz_mul_ui(&all_ways, &all_ways, kinds);
        if (draw >= kinds)
            lab_law_set_ways(law, draw - kinds, &ways[kinds - 1], &all_ways);
        for (guint seen = kinds; seen-- > 0;) {
            mpz_mul_ui(&ways[seen], &ways[seen], seen);
            if (seen > 0)
                mpz_addmul_ui(&ways[seen], &ways[seen - 1], kinds - seen + 1);
        }
    }
    for (guint seen = 0; seen < kinds; seen++)
        mpz_clear(&ways[seen]);
}

/* Dividing each time keeps the roundings from all leaning one way, as those of j/k would. */
LAB_KERNEL void advance_kernel(const double *restrict before, double *restrict after, int fewest,
                               int kinds)
{
    after[fewest] = before[fewest] * fewest / kinds;
    for (int seen = fewest + 1; seen < kinds; seen++)
        after[seen] = (before[seen] * seen + before[seen - 1] * (kinds - seen + 1)) / kinds;
}
LAB_DISPATCH(advance, (const double *before, double *after, int fewest, int kinds),
             (before, after, fewest, kinds))

static void fill_floats(LabLaw *law, guint kinds, guint first_draw)
{
    const guint last_draw = kinds + law->n_outcomes - 1;
    double chances[2][LAB_COLLECTOR_MOST_KINDS] = {{0}, {ldexp(1, SCALE_BITS)}};
    guint fewest = 0;
    g_auto(LabFloat) chance;
    mpf_init2(&chance, LAB_FLOAT_BITS);

    for (guint draw = 1; draw <= last_draw; draw++) {
        const double *before = chances[draw % 2];
        while (fewest < kinds - 1 && before[fewest] < NEGLIGIBLE)
            fewest++;
        if (draw >= MAX(kinds, first_draw)) {
            double scaled = draw < last_draw ? before[kinds - 1] / kinds : 0;
            for (guint seen = fewest; draw == last_draw && seen < kinds; seen++)
                scaled += before[seen];
            mpf_set_d(&chance, scaled);
            mpf_div_2exp(&chance, &chance, SCALE_BITS);
            lab_law_set_float(law, draw - kinds, &chance);
        }
        advance(before, chances[1 - draw % 2], (int)fewest, (int)kinds);
    }
}

LabLaw *lab_collector_exact(const LabModel *model)
{
    const guint kinds = ((const LabCollector *)model)->kinds;
    const guint last_fraction = (guint)(FRACTION_BITS / log2(MAX(kinds, 2)));
    LabLaw *law = lab_law_new(model->n_outcomes);
    fill_fractions(law, kinds, last_fraction);
    fill_floats(law, kinds, last_fraction + 1);
    return law;
}
