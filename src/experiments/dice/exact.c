/* A polynomial is packed into one big integer, a fixed number of limbs for each coefficient,
 * so that GMP's fast multiplication does the convolution. */
#include "experiments/dice/dice.h"

LabLaw *lab_dice_exact(const LabModel *model)
{
    const LabNotation *notation = &((const LabDice *)model)->notation;
    g_auto(LabInteger) all_ways;
    g_auto(LabInteger) packed;
    mpz_inits(&all_ways, &packed, NULL);
    mpz_ui_pow_ui(&all_ways, notation->sides, notation->dice);

    /* No coefficient is above all_ways, so none can spill into the next. */
    const gsize width = mpz_size(&all_ways);
    for (guint face = notation->sides; face-- > 0;)
        mpz_setbit(&packed, face * width * GMP_NUMB_BITS);
    mpz_pow_ui(&packed, &packed, notation->dice);

    LabLaw *law = lab_law_new(model->n_outcomes);
    for (guint outcome = 0; outcome < model->n_outcomes; outcome++) {
        const gsize start = outcome * width;
        mpz_t ways;
        mpz_roinit_n(ways, mpz_limbs_read(&packed) + start,
                     (mp_size_t)MIN(width, mpz_size(&packed) - start));
        lab_law_set_ways(law, outcome, ways, &all_ways);
    }
    return law;
}
