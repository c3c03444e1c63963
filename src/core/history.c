#include "core/history.h"

enum {
    LARGE_TALLY = 1000
};

guint64 lab_history_next(guint n_outcomes, guint64 trials)
{
    guint64 decade = 1;
    while (decade * 10 <= trials)
        decade *= 10;
    const guint64 leading = trials / decade;
    const guint64 parts = n_outcomes > LARGE_TALLY ? (leading < 2   ? 5
                                                      : leading < 5 ? 2
                                                                    : 1)
                                                   : (leading < 2   ? 20
                                                      : leading < 5 ? 10
                                                                    : 5);
    const guint64 step = MAX(decade / parts, 1);
    return (trials / step + 1) * step;
}
