/* A needle that rises by r spacings crosses more than k lines with the chance r - k, held between
 * 0 and 1. So the law is the second difference of overshoot(k), the mean of max(r - k, 0). */
#include "experiments/needles/needles.h"

#include <math.h>

#define PI 3.14159265358979323846264338328L

/* x - atan(x), which for a small x would lose its digits in the subtraction. */
static long double beyond_arctangent(long double x)
{
    if (x > 0.01L)
        return x - atanl(x);
    const long double square = x * x;
    return x * square * (1 / 3.0L - square * (1 / 5.0L - square * (1 / 7.0L - square / 9)));
}

static long double overshoot(const LabNeedles *needles, int lines)
{
    const int most_crossings = (int)needles->model.n_outcomes - 1;
    if (lines >= most_crossings)
        return 0;
    const long double excess = (long double)(most_crossings - 1 - lines) + needles->last_excess;
    if (lines <= 0)
        return 2 * (excess + lines) / PI - lines;
    return 2 * lines * beyond_arctangent(sqrtl(excess * (excess + 2 * lines)) / lines) / PI;
}

LabLaw *lab_needles_exact(const LabModel *model)
{
    const LabNeedles *needles = (const LabNeedles *)model;
    LabLaw *law = lab_law_new(model->n_outcomes);
    g_auto(LabFloat) chance;
    mpf_init2(&chance, LAB_FLOAT_BITS);
    for (int lines = 0; lines < (int)model->n_outcomes; lines++) {
        mpf_set_d(&chance, (double)(overshoot(needles, lines - 1) - 2 * overshoot(needles, lines) +
                                    overshoot(needles, lines + 1)));
        lab_law_set_float(law, (guint)lines, &chance);
    }
    return law;
}
