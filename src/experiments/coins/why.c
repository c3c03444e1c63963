/* The tree of all ways in which a few coins can fall, with the event's paths picked out. */
#include "experiments/coins/why.h"

#include "core/i18n.h"
#include "draw/coin.h"
#include "experiments/coins/coins.h"

#include <math.h>

enum {
    MOST_IN_TREE = 5
};

typedef struct {
    const LabReport *report;
    LabCanvas *canvas;
    guint coins;
    LabBox box;
    double leaf_height, radius;
} Tree;

gboolean lab_coins_can_draw_why(const LabModel *model)
{
    return lab_coins_flips(model)->coins <= MOST_IN_TREE;
}

/* A node is the first `depth` coins of a path: a bit for each, set for tails, the first highest. */
static guint heads_of(guint depth, guint node)
{
    return depth - (guint)__builtin_popcount(node);
}

static gboolean leads_to_event(const Tree *tree, guint depth, guint node)
{
    const LabEvent event = tree->report->event;
    const guint heads = heads_of(depth, node);
    return event.chosen &&
           MAX(heads, event.first) < MIN(heads + tree->coins - depth + 1, event.end);
}

static double x_of(const Tree *tree, guint depth)
{
    return tree->box.x + tree->box.width * depth / tree->coins;
}

static double y_of(const Tree *tree, guint depth, guint node)
{
    return tree->box.y + (node + 0.5) * tree->box.height / (1U << depth);
}

static void draw_branch(const Tree *tree, guint depth, guint node)
{
    LabCanvas *canvas = tree->canvas;
    const gboolean lit = leads_to_event(tree, depth, node);
    const double x1 = x_of(tree, depth - 1), y1 = y_of(tree, depth - 1, node / 2),
                 x2 = x_of(tree, depth), y2 = y_of(tree, depth, node);
    lab_canvas_line(canvas, x1, y1, x2, y2);
    lab_canvas_stroke(canvas, lit ? canvas->look.palette->accent : canvas->look.palette->muted,
                      lit ? 1 : 0.5, lit ? 2.6 : 1.1);

    const LabRatio heads = lab_coins_flips(tree->report->model)->heads;
    const LabTextStyle style = {0.85 * canvas->look.em, FALSE, canvas->look.palette->muted, 1,
                                node % 2 ? 0 : 1};
    const LabText chance = lab_text(
        "%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT,
        node % 2 ? heads.denominator - heads.numerator : heads.numerator, heads.denominator);
    const LabText widest =
        lab_text("%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, heads.denominator, heads.denominator);
    const gboolean has_room =
        fabs(y2 - y1) > 1.2 * canvas->look.em &&
        lab_canvas_measure(canvas, &style, widest.text).width < 0.5 * (x2 - x1) + canvas->look.em;
    if (has_room)
        lab_canvas_text(canvas, &style, (x1 + x2) / 2, (y1 + y2) / 2, chance.text);
}

static void draw_node(const Tree *tree, guint depth, guint node)
{
    LabCanvas *canvas = tree->canvas;
    const double x = x_of(tree, depth), y = y_of(tree, depth, node);
    const double radius = fmin(tree->radius, 0.46 * tree->box.height / (1U << depth));
    lab_canvas_circle(canvas, x, y, radius);
    lab_canvas_fill(canvas, node % 2 ? canvas->look.palette->silver : canvas->look.palette->gold,
                    1);
    lab_canvas_text(canvas, &(LabTextStyle){1.35 * radius, TRUE, LAB_BLACK, 0.5, 0.5}, x, y,
                    lab_coin_letter(node % 2 == 0).text);
}

static void draw_leaf(const Tree *tree, guint node)
{
    LabCanvas *canvas = tree->canvas;
    const LabPalette *palette = canvas->look.palette;
    const guint heads = heads_of(tree->coins, node);
    const gboolean lit = lab_event_holds(tree->report->event, heads);
    const double x = x_of(tree, tree->coins) + tree->radius + 0.3 * canvas->look.em,
                 y = y_of(tree, tree->coins, node);
    const double height = fmin(tree->leaf_height, 2 * canvas->look.em),
                 right = canvas->width - 0.8 * canvas->look.em;
    LabTextStyle style = {fmin(0.95 * height, 1.05 * canvas->look.em), lit,
                          lit ? palette->ink : palette->muted, 0, 0.5};
    g_autoptr(GString) faces = g_string_new(NULL);
    for (guint coin = 0; coin < tree->coins; coin++)
        g_string_append(faces, lab_coin_letter(!((node >> (tree->coins - 1 - coin)) & 1)).text);

    lab_canvas_rounded(canvas, (LabBox){x, y - height / 2 + 0.5, right - x, height - 1}, 4);
    lab_canvas_fill(canvas, palette->accent, lit ? 0.25 : 0);
    lab_canvas_text(canvas, &style, x + 0.3 * canvas->look.em, y, faces->str);
    style.align_x = 1;
    lab_canvas_text(canvas, &style, right - 0.3 * canvas->look.em, y,
                    lab_text(ngettext("%u head", "%u heads", heads), heads).text);
}

void lab_coins_draw_why(const LabReport *report, LabRecords *latest G_GNUC_UNUSED,
                        LabCanvas *canvas)
{
    const double em = canvas->look.em;
    Tree tree = {
        .report = report, .canvas = canvas, .coins = lab_coins_flips(report->model)->coins};
    tree.box = (LabBox){1.2 * em, 0.6 * em, fmax(1, canvas->width - (9.5 + 0.6 * tree.coins) * em),
                        fmax(1, canvas->height - em)};
    tree.leaf_height = tree.box.height / (1U << tree.coins);
    tree.radius = (tree.coins <= 3 ? 1 : 0.75) * em;

    for (guint depth = 1; depth <= tree.coins; depth++)
        for (guint node = 0; node < 1U << depth; node++)
            draw_branch(&tree, depth, node);
    for (guint depth = 1; depth <= tree.coins; depth++)
        for (guint node = 0; node < 1U << depth; node++)
            draw_node(&tree, depth, node);
    for (guint node = 0; node < 1U << tree.coins; node++)
        draw_leaf(&tree, node);
}

char *lab_coins_explain(const LabReport *report)
{
    const LabFlips *flips = lab_coins_flips(report->model);
    if (!lab_coins_can_draw_why(report->model))
        return g_strdup_printf(_("Each coin doubles the number of ways in which the coins can "
                                 "fall, and most of those ways have about as many heads as tails. "
                                 "The tree of them is drawn for up to %d coins."),
                               MOST_IN_TREE);

    const guint paths = 1U << flips->coins;
    guint lit = 0;
    for (guint node = 0; node < paths; node++)
        lit += (guint)lab_event_holds(report->event, heads_of(flips->coins, node));
    if (!report->event.chosen)
        return g_strdup_printf(_("Each of the %u paths is one way to fall.\nClick a bar of the "
                                 "chart to light its paths."),
                               paths);
    return g_strdup_printf(
        report->model->is_unfair
            ? _("Lit: %u of the %u paths. Multiply the chances along each one, and add them up.")
            : _("Lit: %u of the %u equally likely paths."),
        lit, paths);
}
