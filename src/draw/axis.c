#include "draw/axis.h"

#include <math.h>

#define ROUNDING 1e-9

double lab_round_step(double least)
{
    const double power = pow(10, floor(log10(least)));
    const double leading = least / power - ROUNDING;
    return power * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
}

int lab_step_decimals(double step)
{
    return (int)fmax(0, ceil(-log10(step) - ROUNDING));
}
