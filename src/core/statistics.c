#include "core/statistics.h"

/* Only here, because it defines macros with names such as `beta` and `sign`. */
#define MATHLIB_STANDALONE
#include <Rmath.h>

#define TAIL 0.025
#define COARSE_SPREAD 10 /* a sum with a smaller standard deviation moves in steps that matter */
#define LEAST_EXPECTED (5 - 1e-9) /* 5, allowing for the rounding in 30 x 1/6 */

LabInterval lab_proportion_interval(guint64 successes, guint64 trials)
{
    const double hits = (double)successes, misses = (double)(trials - successes);
    /* Near 1 a double is too coarse for qbeta, which then prints a warning. */
    if (hits > misses) {
        const LabInterval mirrored = lab_proportion_interval(trials - successes, trials);
        return (LabInterval){1 - mirrored.high, 1 - mirrored.low};
    }
    return (LabInterval){successes == 0 ? 0 : qbeta(TAIL, hits, misses + 1, TRUE, FALSE),
                         qbeta(TAIL, hits + 1, misses, FALSE, FALSE)};
}

LabInterval lab_mean_interval(double mean, double deviation, guint64 trials)
{
    /* Without the half step, two long needles' interval would hold only 86% of the time. */
    const double spread = deviation * sqrt((double)trials);
    const double half_step = spread > 0 && spread < COARSE_SPREAD ? 0.5 : 0;
    const double margin = (qnorm(TAIL, 0, 1, FALSE, FALSE) * spread + half_step) / (double)trials;
    return (LabInterval){mean - margin, mean + margin};
}

/* The least count whose lower tail reaches `tail`. (Rmath's own qbinom is slower, and can be
 * wrong.) */
static double count_at(double tail, double trials, double chance)
{
    const double z = qnorm(tail, 0, 1, TRUE, FALSE);
    const double guess = round(trials * chance + z * sqrt(trials * chance * (1 - chance)) +
                               (z * z - 1) * (1 - 2 * chance) / 6);
    /* Past 2^52 a double cannot step by one, and the guess is as good as exact. */
    if (guess > 0x1p52)
        return guess;
    double count = CLAMP(guess, 0, trials);
    while (count < trials && pbinom(count, trials, chance, TRUE, FALSE) < tail)
        count++;
    while (count > 0 && pbinom(count - 1, trials, chance, TRUE, FALSE) >= tail)
        count--;
    return count;
}

LabInterval lab_chance_band(guint64 trials, double chance)
{
    if (chance > 0.5) {
        const LabInterval mirrored = lab_chance_band(trials, fmax(0, 1 - chance));
        return (LabInterval){(double)trials - mirrored.high, (double)trials - mirrored.low};
    }
    return (LabInterval){count_at(TAIL, (double)trials, chance),
                         count_at(1 - TAIL, (double)trials, chance)};
}

typedef struct {
    double observed, expected;
} Cell;

static double contribution(Cell cell)
{
    const double gap = cell.observed - cell.expected;
    return cell.expected > 0 ? gap * gap / cell.expected : gap == 0 ? 0 : INFINITY;
}

static LabFit fit_two_outcomes(const LabTally *tally, const LabLaw *law)
{
    const double trials = (double)tally->trials;
    const guint rarer = law->chances[1].probability < law->chances[0].probability;
    const double chance = law->chances[rarer].probability, count = (double)tally->counts[rarer];
    const double tail = fmin(pbinom(count, trials, chance, TRUE, FALSE),
                             pbinom(count - 1, trials, chance, FALSE, FALSE));

    LabFit fit = {.exists = TRUE, .degrees = 1, .p_value = fmin(1, 2 * tail)};
    for (guint i = 0; i < 2; i++)
        fit.chi_square +=
            contribution((Cell){(double)tally->counts[i], trials * law->chances[i].probability});
    return fit;
}

LabFit lab_fit(const LabTally *tally, const LabLaw *law)
{
    if (tally->n_outcomes == 2 && tally->trials > 0)
        return fit_two_outcomes(tally, law);

    LabFit fit = {0};
    Cell last = {0}, open = {0};
    guint n_cells = 0;
    for (guint i = 0; i < tally->n_outcomes; i++) {
        open.observed += (double)tally->counts[i];
        open.expected += (double)tally->trials * law->chances[i].probability;
        if (open.expected >= LEAST_EXPECTED) {
            fit.chi_square += contribution(last);
            last = open;
            open = (Cell){0};
            n_cells++;
        }
    }
    if (n_cells < 2)
        return (LabFit){0};

    fit.exists = TRUE;
    fit.chi_square +=
        contribution((Cell){last.observed + open.observed, last.expected + open.expected});
    fit.degrees = n_cells - 1;
    fit.p_value = pchisq(fit.chi_square, fit.degrees, FALSE, FALSE);
    return fit;
}
