/* Each column holds the weight of the balls that are in it, and each bounce passes that on.
 *
 * The first weight is the chance's denominator to the power of the most forks, so that all weights
 * are whole numbers. They are exact where floats that wide cost little. */
#include "experiments/galton/galton.h"

#define MOST_EXACT_WORK 1e9 /* bounces times bits */

static void pass_on(mpf_ptr here, LabSides sides, LabRatio right, mpf_ptr stuck, mpf_ptr spare)
{
    if (sides == LAB_SIDE_BOTH) {
        mpf_div_ui(here, here, right.denominator);
        mpf_mul_ui(spare, here, right.numerator);
        mpf_add(here + 1, here + 1, spare);
        mpf_mul_ui(here, here, right.denominator - right.numerator);
    }

    mpf_ptr to = sides == LAB_SIDE_NONE ? stuck : sides == LAB_SIDE_RIGHT ? here + 1 : here - 1;
    mpf_add(to, to, here);
    mpf_set_ui(here, 0);
}

static void set_chance(LabLaw *law, guint outcome, mpf_ptr weight, mpf_srcptr whole, gboolean exact)
{
    g_auto(LabInteger) ways;
    g_auto(LabInteger) all_ways;

    mpz_inits(&ways, &all_ways, NULL);
    if (exact) {
        mpz_set_f(&ways, weight);
        mpz_set_f(&all_ways, whole);
        lab_law_set_ways(law, outcome, &ways, &all_ways);
    } else {
        mpf_div(weight, weight, whole);
        lab_law_set_float(law, outcome, weight);
    }
}

static mpf_ptr weight_of(const LabCourse *course, guint outcome, mpf_ptr weights, mpf_ptr stuck)
{
    return outcome == 0 && course->can_stick ? stuck : &weights[lab_course_column(course, outcome)];
}

LabLaw *lab_galton_push_down(const LabGalton *galton)
{
    const LabCourse *course = &galton->course;
    const guint bits = course->most_forks * g_bit_storage(galton->right.denominator - 1);
    const gboolean exact = (double)course->bounces->len * bits <= MOST_EXACT_WORK;
    const gsize n_weights = (gsize)course->rightmost + 4;
    g_autofree LabFloat *weights = g_new(LabFloat, n_weights);
    mpf_ptr stuck = &weights[n_weights - 1], spare = stuck - 1, whole = stuck - 2;

    for (gsize i = 0; i < n_weights; i++)
        mpf_init2(&weights[i], LAB_FLOAT_BITS + (exact ? bits : 0));
    mpf_set_ui(whole, galton->right.denominator);
    mpf_pow_ui(whole, whole, course->most_forks);
    mpf_set(&weights[galton->start], whole);
    for (guint i = 0; i < course->bounces->len; i++) {
        const LabBounce *bounce = lab_course_bounce(course, i);
        pass_on(&weights[bounce->column], bounce->sides, galton->right, stuck, spare);
    }

    LabLaw *law = lab_law_new(lab_course_outcomes(course));
    guint possible = 0;
    for (guint i = 0; i < law->n_outcomes; i++)
        possible += mpf_sgn(weight_of(course, i, weights, stuck)) != 0;
    for (guint i = 0; i < law->n_outcomes; i++) {
        mpf_ptr weight = weight_of(course, i, weights, stuck);

        /* Rounding must not make a sure thing doubtful. */
        const gboolean sure = possible == 1 && mpf_sgn(weight) != 0;
        set_chance(law, i, sure ? whole : weight, whole, exact || sure);
    }
    for (gsize i = 0; i < n_weights; i++)
        mpf_clear(&weights[i]);
    return law;
}
