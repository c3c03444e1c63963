#include "experiments/draws/draws.h"

static LabLaw *law_of_kinds(const LabBag *bag)
{
    LabLaw *law = lab_law_new(bag->n_kinds);

    for (guint i = 0; i < bag->n_kinds; i++)
        lab_law_set_share(law, i, bag->kinds[i].count, bag->items);
    return law;
}

static LabLaw *law_with_putting_back(const LabDraws *draws)
{
    g_auto(LabRational) share;

    mpq_init(&share);
    mpq_set_ui(&share, draws->target->count, draws->bag->items);
    mpq_canonicalize(&share);
    return lab_law_new_binomial(
        draws->draws, (LabRatio){mpz_get_ui(mpq_numref(&share)), mpz_get_ui(mpq_denref(&share))});
}

/* Of all C(items, n) hands, C(wanted, k) x C(others, n - k) hold k of the target. These numbers
 * have at most 3,500 digits, and each follows from the one before. */
static LabLaw *law_without_putting_back(const LabDraws *draws)
{
    const gulong n = draws->draws, wanted = draws->target->count,
                 others = draws->bag->items - wanted;
    LabLaw *law = lab_law_new(draws->model.n_outcomes);
    gulong k = (gulong)draws->model.values[0];
    g_auto(LabInteger) ways;
    g_auto(LabInteger) factor;
    g_auto(LabInteger) all_ways;

    mpz_inits(&ways, &factor, &all_ways, NULL);
    mpz_bin_uiui(&all_ways, draws->bag->items, n);
    mpz_bin_uiui(&ways, wanted, k);
    mpz_bin_uiui(&factor, others, n - k);
    mpz_mul(&ways, &ways, &factor);
    for (guint outcome = 0; outcome < law->n_outcomes; outcome++, k++) {
        lab_law_set_ways(law, outcome, &ways, &all_ways);
        mpz_mul_ui(&ways, &ways, (wanted - k) * (n - k));
        mpz_divexact_ui(&ways, &ways, (k + 1) * (others + k + 1 - n));
    }
    return law;
}

LabLaw *lab_draws_exact(const LabModel *model)
{
    const LabDraws *draws = (const LabDraws *)model;

    if (!draws->target || draws->bag->n_kinds == 1)
        return law_of_kinds(draws->bag);
    return draws->puts_back ? law_with_putting_back(draws) : law_without_putting_back(draws);
}
