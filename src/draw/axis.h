#pragma once

/* The smallest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`. */
double lab_round_step(double least);

/* The decimals that multiples of such a step need. */
int lab_step_decimals(double step);
