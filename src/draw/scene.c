#include "draw/scene.h"

double lab_scatter(const LabSet *set, guint64 trial, guint purpose)
{
    /* The second half of the key keeps these apart from the streams of the trials. */
    guint64 words[4];
    lab_philox((const guint64[]){trial, purpose, 0, 0}, (const guint64[]){set->seed, 1}, words);
    return (double)(words[0] >> 11) * 0x1p-53;
}
