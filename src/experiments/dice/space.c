#include "experiments/dice/space.h"

#include "core/i18n.h"

#include <math.h>

/* For one, two and three dice. */
static const guint most_sides[LAB_SPACE_MOST_DICE] = {LAB_DICE_MOST_SIDES, 100, 8};

gboolean lab_space_can_be_drawn(const LabModel *model)
{
    const LabNotation *notation = lab_dice_notation(model);
    for (guint i = 0; i < notation->n_terms; i++)
        if (notation->dice > LAB_SPACE_MOST_DICE ||
            notation->terms[i].sides > most_sides[notation->dice - 1])
            return FALSE;
    return TRUE;
}

LabSpace lab_space_of(const LabModel *model)
{
    LabSpace space = {.model = model, .n_dice = lab_dice_notation(model)->dice};
    for (guint i = 0; i < space.n_dice; i++)
        space.dice[i] = lab_rolled_term(model, lab_dice_lay(model, i, 0));
    return space;
}

guint lab_space_outcome(const LabSpace *space, const guint *faces)
{
    const LabDice *model = (const LabDice *)space->model;
    LabRolled dice[LAB_SPACE_MOST_DICE] = {0};
    gint64 total = model->notation->constant;
    for (guint i = 0; i < space->n_dice; i++)
        dice[i] = lab_dice_lay(space->model, i, faces[i]);
    lab_dice_mark_dropped(model->notation, dice);
    for (guint i = 0; i < space->n_dice; i++)
        if (!dice[i].dropped)
            total +=
                (space->dice[i]->subtracted ? -1 : 1) * lab_rolled_value(space->model, dice[i]);
    return (guint)((total - space->model->values[0]) / lab_model_step(space->model));
}

typedef struct {
    gint64 cells, weight;
} Part;

typedef struct {
    Part all, lit;
} Count;

static Count count_cells(const LabSpace *space, LabEvent event)
{
    Count count = {{1, 1}, {0, 0}};
    for (guint i = 0; i < space->n_dice; i++) {
        count.all.cells *= space->dice[i]->sides;
        count.all.weight *= space->dice[i]->weight;
    }
    for (guint cell = 0; event.chosen && cell < count.all.cells; cell++) {
        guint faces[LAB_SPACE_MOST_DICE] = {0};
        gint64 weight = 1;
        for (guint i = 0, rest = cell; i < space->n_dice; i++) {
            faces[i] = rest % space->dice[i]->sides;
            rest /= space->dice[i]->sides;
            weight *= space->dice[i]->faces[faces[i]].weight;
        }
        if (lab_event_holds(event, lab_space_outcome(space, faces))) {
            count.lit.cells++;
            count.lit.weight += weight;
        }
    }
    return count;
}

static char *explain_event(Count count, gboolean loaded)
{
    return g_strdup_printf(
        loaded ? ngettext(
                     "%s of the %s cells is lit. Counting the weights, the chance is %s/%s = %s.",
                     "%s of the %s cells are lit. Counting the weights, the chance is %s/%s = %s.",
                     (gulong)count.lit.cells)
               : ngettext("%s of the %s equally likely cells is lit, so the chance is %s/%s = %s.",
                          "%s of the %s equally likely cells are lit, so the chance is %s/%s = %s.",
                          (gulong)count.lit.cells),
        lab_format_whole(count.lit.cells).text, lab_format_whole(count.all.cells).text,
        lab_format_whole(count.lit.weight).text, lab_format_whole(count.all.weight).text,
        lab_format_share((guint64)count.lit.weight, (guint64)count.all.weight).text);
}

static char *explain_cells(gint64 cells, gboolean loaded)
{
    g_autofree char *what = g_strdup_printf(
        loaded ? ngettext("The %s cell is the way a roll can go, sized by its chance.",
                          "The %s cells are the ways a roll can go, sized by their chances.",
                          (gulong)cells)
               : ngettext("The %s cell is the only way a roll can go.",
                          "The %s cells are the equally likely ways a roll can go.", (gulong)cells),
        lab_format_whole(cells).text);
    return g_strjoin("\n", what, _("Click a bar of the chart to light its cells."), NULL);
}

static char *explain_too_many(const LabNotation *notation)
{
    enum {
        MOST_DIGITS = 15
    };
    double digits = 0, ways = 1;
    for (guint i = 0; i < notation->n_terms; i++) {
        digits += notation->terms[i].dice * log10(notation->terms[i].sides);
        ways *= pow(notation->terms[i].sides, notation->terms[i].dice);
    }
    g_autofree char *how_many =
        digits < MOST_DIGITS
            ? g_strdup_printf(ngettext("These dice can fall in %s way.",
                                       "These dice can fall in %s ways.",
                                       lab_plural((guint64)ways)),
                              lab_format_whole((gint64)ways).text)
            : g_strdup_printf(_("The number of ways these dice can fall has %s digits."),
                              lab_format_whole((gint64)(digits + 1e-9) + 1).text);
    g_autofree char *advice = g_strdup_printf(
        _("The exact chances count every one. To see the ways drawn, roll one die, two of up to %u "
          "sides, or three of up to %u."),
        most_sides[1], most_sides[2]);
    return g_strjoin(" ", how_many, advice, NULL);
}

char *lab_space_explain(const LabReport *report)
{
    if (!lab_space_can_be_drawn(report->model))
        return explain_too_many(lab_dice_notation(report->model));
    const LabSpace space = lab_space_of(report->model);
    const Count count = count_cells(&space, report->event);
    return report->event.chosen ? explain_event(count, report->model->is_unfair)
                                : explain_cells(count.all.cells, report->model->is_unfair);
}
