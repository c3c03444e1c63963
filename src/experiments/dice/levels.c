#include "experiments/dice/levels.h"

LabLevels *lab_levels_new(const LabTerm *term, gint64 step, gboolean fair)
{
    LabLevels *levels = g_malloc0(sizeof *levels + term->sides * sizeof(LabLevel));
    for (const LabFace *face = term->faces; face < term->faces + term->sides; face++) {
        const guint16 weight = fair ? 1 : (guint16)face->weight;
        levels->top = (guint)((face->value - term->faces[0].value) / step);
        if (face == term->faces || face->value != face[-1].value)
            levels->at[levels->count++].height = (guint16)levels->top;
        levels->at[levels->count - 1].weight += weight;
        levels->weight += weight;
    }
    return levels;
}

void lab_levels_mirror(LabLevels *levels)
{
    for (guint i = 0; 2 * i < levels->count; i++) {
        const LabLevel low = levels->at[i], high = levels->at[levels->count - 1 - i];
        levels->at[i] = (LabLevel){(guint16)(levels->top - high.height), high.weight};
        levels->at[levels->count - 1 - i] =
            (LabLevel){(guint16)(levels->top - low.height), low.weight};
    }
}
