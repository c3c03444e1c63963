#include "experiments/draws/draws.h"

static LabLaw *law_of_kinds(const LabBag *bag, gboolean fair)
{
    LabLaw *law = lab_law_new(bag->n_kinds);

    for (guint i = 0; i < bag->n_kinds; i++)
        lab_law_set_share(law, i, fair ? 1 : bag->kinds[i].count, fair ? bag->n_kinds : bag->items);
    return law;
}

static LabLaw *law_with_putting_back(const LabDraws *draws, gulong wanted, gulong items)
{
    g_auto(LabRational) share;

    mpq_init(&share);
    mpq_set_ui(&share, wanted, items);
    mpq_canonicalize(&share);
    return lab_law_new_binomial(
        draws->draws, (LabRatio){mpz_get_ui(mpq_numref(&share)), mpz_get_ui(mpq_denref(&share))});
}

/* Of all C(items, n) hands, C(wanted, k) x C(others, n - k) hold k of the target. These numbers
 * have at most 3,500 digits, and each follows from the one before. */
static LabLaw *law_without_putting_back(const LabDraws *draws, gulong wanted, gulong items)
{
    const gulong n = draws->draws, others = items - wanted, fewest = (gulong)draws->model.values[0];
    LabLaw *law = lab_law_new(draws->model.n_outcomes);
    gulong k = n - MIN(n, others);
    g_auto(LabInteger) ways;
    g_auto(LabInteger) factor;
    g_auto(LabInteger) all_ways;

    mpz_inits(&ways, &factor, &all_ways, NULL);
    mpz_bin_uiui(&all_ways, items, n);
    mpz_bin_uiui(&ways, wanted, k);
    mpz_bin_uiui(&factor, others, n - k);
    mpz_mul(&ways, &ways, &factor);
    for (; k <= MIN(n, wanted); k++) {
        lab_law_set_ways(law, (guint)(k - fewest), &ways, &all_ways);
        mpz_mul_ui(&ways, &ways, (wanted - k) * (n - k));
        mpz_divexact_ui(&ways, &ways, (k + 1) * (others + k + 1 - n));
    }
    return law;
}

/* A fair bag has as many of each kind, and is as large or the least bit larger. */
static guint fair_count(const LabBag *bag)
{
    return (bag->items + bag->n_kinds - 1) / bag->n_kinds;
}

gboolean lab_draws_lack_fair_outcomes(const LabDraws *draws)
{
    const LabModel *model = &draws->model;
    const guint n = draws->draws, wanted = fair_count(draws->bag),
                others = wanted * (draws->bag->n_kinds - 1);

    return draws->target && !draws->puts_back &&
           (n - MIN(n, others) < model->values[0] ||
            MIN(n, wanted) > model->values[model->n_outcomes - 1]);
}

static LabLaw *law_of(const LabDraws *draws, gboolean fair)
{
    const LabBag *bag = draws->bag;

    if (!draws->target || (bag->n_kinds == 1 && draws->model.n_outcomes == 1))
        return law_of_kinds(bag, fair);

    const gulong wanted = fair ? fair_count(bag) : draws->target->count,
                 items = fair ? wanted * bag->n_kinds : bag->items;

    return (draws->puts_back ? law_with_putting_back : law_without_putting_back)(draws, wanted,
                                                                                 items);
}

LabLaw *lab_draws_exact(const LabModel *model)
{
    return law_of((const LabDraws *)model, FALSE);
}

LabLaw *lab_draws_exact_if_fair(const LabModel *model)
{
    return law_of((const LabDraws *)model, TRUE);
}
