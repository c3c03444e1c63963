#include "experiments/list.h"

#define EXPERIMENTS(X)                                                                             \
    X(galton)                                                                                      \
    X(needles)                                                                                     \
    X(coins)                                                                                       \
    X(dice)                                                                                        \
    X(draws)                                                                                       \
    X(pin)                                                                                         \
    X(birthday)                                                                                    \
    X(monty_hall)                                                                                  \
    X(collector)                                                                                   \
    X(streaks)

#define DECLARE(name) extern const LabScene lab_##name##_scene;
#define POINT_TO(name) &lab_##name##_scene,

EXPERIMENTS(DECLARE)

const LabScene *const lab_scenes[] = {EXPERIMENTS(POINT_TO) NULL};

const LabScene *lab_find_scene(const char *id)
{
    for (guint i = 0; lab_scenes[i]; i++)
        if (g_str_equal(lab_scenes[i]->experiment->id, id))
            return lab_scenes[i];
    return NULL;
}
