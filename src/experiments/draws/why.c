/* The tree of up to three draws, with the event's paths picked out. */
#include "experiments/draws/why.h"

#include "core/i18n.h"
#include "experiments/draws/props.h"
#include "experiments/draws/tree.h"

#include <math.h>

enum {
    LONGEST_SUM = 60 /* characters */
};

typedef struct {
    const LabReport *report;
    const LabDraws *draws;
    LabCanvas *canvas;
    LabTree tree;
    LabBox box; /* from the root to the last nodes */
    double node_size;
} Picture;

/* The paths from `first` to just before `end` share it. */
typedef struct {
    guint depth, first, end;
} Node;

gboolean lab_draws_can_draw_why(const LabModel *model)
{
    return lab_tree_grow((const LabDraws *)model).n_paths > 0;
}

static LabText fraction(guint64 ways, guint64 all_ways)
{
    return lab_text("%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT, ways, all_ways);
}

static LabPlace place_of(const Picture *picture, Node node)
{
    const LabBox box = picture->box;

    return (LabPlace){box.x + box.width * node.depth / picture->draws->draws,
                      box.y + box.height * (node.first + node.end) / 2 / picture->tree.n_paths,
                      picture->node_size};
}

static const LabBranch *branch_to(const Picture *picture, Node node)
{
    return &picture->tree.paths[node.first].branches[node.depth - 1];
}

static gboolean is_lit(const Picture *picture, Node node)
{
    for (guint i = node.first; i < node.end; i++)
        if (lab_event_holds(picture->report->event, picture->tree.paths[i].outcome))
            return TRUE;
    return FALSE;
}

/* The child of `parent` that begins with this path. */
static Node child_at(const Picture *picture, Node parent, guint first)
{
    Node child = {parent.depth + 1, first, first};

    while (child.end < parent.end && picture->tree.paths[child.end].branches[parent.depth].kind ==
                                         branch_to(picture, child)->kind)
        child.end++;
    return child;
}

/* On the branch itself and near its end, where the branches are farthest apart. A fraction too long
 * for one line takes two. */
static void draw_chance(const Picture *picture, Node parent, Node child)
{
    LabCanvas *canvas = picture->canvas;
    const LabBranch *branch = branch_to(picture, child);
    const LabPlace from = place_of(picture, parent), to = place_of(picture, child);
    const double length = to.x - from.x, room = length - 1.3 * picture->node_size;
    const gboolean lit = is_lit(picture, child);
    const LabTextStyle style = {fmin(0.95 * canvas->look.em, 0.62 * picture->node_size), lit,
                                canvas->look.palette->ink, 0.5, 0.5};
    LabText text = fraction(branch->ways, branch->all_ways);

    if (lab_canvas_measure(canvas, &style, text.text).width > room)
        text = lab_text("%u\n/%u", branch->ways, branch->all_ways);

    const LabBox size = lab_canvas_measure(canvas, &style, text.text);
    const double latest = 1 - (0.62 * picture->node_size + size.width / 2) / fmax(length, 1);
    const LabPlace at =
        lab_place_between(from, to, fmin(latest, picture->draws->draws > 1 ? 0.6 : 0.8), 0);

    lab_canvas_rounded(
        canvas,
        (LabBox){at.x - size.width / 2 - 2, at.y - size.height / 2, size.width + 4, size.height},
        4);
    lab_canvas_fill(canvas, canvas->look.palette->paper, 0.92);
    lab_canvas_text(canvas, &style, at.x, at.y, text.text);
}

static void draw_line(const Picture *picture, Node parent, Node child)
{
    LabCanvas *canvas = picture->canvas;
    const LabPlace from = place_of(picture, parent), to = place_of(picture, child);
    const gboolean lit = is_lit(picture, child);

    lab_canvas_line(canvas, from.x, from.y, to.x, to.y);
    lab_canvas_stroke(canvas, lit ? canvas->look.palette->accent : canvas->look.palette->muted,
                      lit ? 1 : 0.6, lit ? 3 : 1.2);
}

/* What is not the target is the target struck out. */
static void draw_node(const Picture *picture, Node parent, Node child)
{
    LabCanvas *canvas = picture->canvas;
    const LabDraws *draws = picture->draws;
    const LabKind *kind = branch_to(picture, child)->kind;
    const LabPlace place = place_of(picture, child);
    const double slant = 0.35 * place.size;

    draw_chance(picture, parent, child);
    if (kind) {
        lab_prop_of(draws)->draw_item(canvas, draws, kind, place);
        return;
    }
    lab_canvas_circle(canvas, place.x, place.y, place.size / 2);
    lab_canvas_fill(canvas, canvas->look.palette->card, 1);
    lab_prop_draw_mark(canvas, draws, draws->target, place, canvas->look.palette->muted);
    lab_canvas_circle(canvas, place.x, place.y, place.size / 2);
    lab_canvas_line(canvas, place.x - slant, place.y + slant, place.x + slant, place.y - slant);
    lab_canvas_stroke(canvas, canvas->look.palette->muted, 1, 1.3);
}

static void visit_branches(const Picture *picture, Node parent,
                           void (*visit)(const Picture *picture, Node parent, Node child))
{
    if (parent.depth >= MIN(picture->draws->draws, LAB_TREE_DEPTH))
        return;
    for (guint first = parent.first; first < parent.end;) {
        const Node child = child_at(picture, parent, first);

        visit(picture, parent, child);
        visit_branches(picture, child, visit);
        first = child.end;
    }
}

static LabText chance_of_path(const LabPath *path)
{
    if (path->all_ways < 1000000)
        return fraction(path->ways, path->all_ways);

    g_autoptr(LabLaw) law = lab_law_new(1);

    lab_law_set_share(law, 0, path->ways, path->all_ways);
    return lab_chance_percent(&law->chances[0]);
}

/* Its outcome and, after several draws, the product of its chances. */
static void draw_leaf(const Picture *picture, guint index)
{
    LabCanvas *canvas = picture->canvas;
    const LabPalette *palette = canvas->look.palette;
    const LabDraws *draws = picture->draws;
    const LabPath *path = &picture->tree.paths[index];
    const Node leaf = {draws->draws, index, index + 1};
    const LabPlace place = place_of(picture, leaf);
    const gboolean lit = is_lit(picture, leaf);
    const double em = canvas->look.em, left = place.x + place.size / 2 + 0.3 * em,
                 right = canvas->width - 0.6 * em,
                 height = fmin(picture->box.height / picture->tree.n_paths - 2, 2.7 * em);
    LabTextStyle style = {fmin((draws->draws > 1 ? 0.42 : 0.7) * height, em), lit,
                          lit ? palette->ink : palette->muted, 0, 0.5};
    g_autofree char *outcome =
        draws->target
            ? g_strdup_printf("%s × %s", lab_model_label(&draws->model, path->outcome).text,
                              draws->short_name)
            : g_strdup(path->branches[0].kind->name);

    lab_canvas_rounded(canvas, (LabBox){left, place.y - height / 2, right - left, height}, 5);
    lab_canvas_fill(canvas, palette->accent, lit ? 0.25 : 0);
    lab_canvas_text_within(canvas, &style, left + 0.3 * em,
                           place.y - (draws->draws > 1 ? 0.22 * height : 0),
                           right - left - 0.5 * em, outcome);
    style.colour = palette->ink;
    if (draws->draws > 1)
        lab_canvas_text(canvas, &style, left + 0.3 * em, place.y + 0.22 * height,
                        chance_of_path(path).text);
}

void lab_draws_draw_why(const LabReport *report, LabRecords *latest G_GNUC_UNUSED,
                        LabCanvas *canvas)
{
    const LabDraws *draws = (const LabDraws *)report->model;
    const double em = canvas->look.em, leaves = draws->draws > 1 ? 8.2 * em : 0.45 * canvas->width;
    Picture picture = {
        .report = report,
        .draws = draws,
        .canvas = canvas,
        .tree = lab_tree_grow(draws),
        .box = {0.9 * em, 0.5 * em, fmax(1, canvas->width - 0.9 * em - leaves),
                fmax(1, canvas->height - em)},
    };
    const Node root = {0, 0, picture.tree.n_paths};

    picture.node_size = fmin((draws->draws < LAB_TREE_DEPTH ? 2.3 : 1.7) * em,
                             0.86 * picture.box.height / MAX(1, picture.tree.n_paths));
    visit_branches(&picture, root, draw_line);
    visit_branches(&picture, root, draw_node);
    for (guint i = 0; i < picture.tree.n_paths; i++)
        draw_leaf(&picture, i);
}

static char *explain_without_tree(const LabDraws *draws)
{
    if (!draws->target)
        return g_strdup_printf(_("Each of the %s items is as likely as any other, so the chance of "
                                 "a label is its share of them. The tree is drawn for up to %d "
                                 "kinds."),
                               lab_format_whole(draws->bag->items).text, LAB_TREE_PATHS);
    return g_strdup_printf(
        draws->puts_back
            ? _("Each item is put back, so the chance of “%s” is %s every time, whatever came "
                "before. The tree is drawn for up to %d items.")
            : _("The chance of “%s” begins at %s. It falls each time one is taken out, and rises "
                "each time another item is. The tree is drawn for up to %d items."),
        draws->short_name, fraction(draws->target->count, draws->bag->items).text, LAB_TREE_DEPTH);
}

char *lab_draws_explain(const LabReport *report)
{
    const LabDraws *draws = (const LabDraws *)report->model;
    const LabTree tree = lab_tree_grow(draws);
    g_autoptr(GString) sum = g_string_new(NULL);
    guint64 ways = 0;
    guint lit = 0;

    if (tree.n_paths == 0)
        return explain_without_tree(draws);
    if (!report->event.chosen)
        return g_strdup(
            draws->draws == 1
                ? _("Each branch has its share of the items.\nClick a bar of the chart "
                    "to light it.")
                : _("Multiply along a path for its chance.\nClick a bar of the chart to "
                    "light its paths."));

    for (const LabPath *path = tree.paths; path < tree.paths + tree.n_paths; path++) {
        if (!lab_event_holds(report->event, path->outcome))
            continue;
        g_string_append(sum, lit++ > 0 ? " + " : "");
        for (guint draw = 0; draw < draws->draws; draw++)
            g_string_append_printf(
                sum, "%s%s", draw > 0 ? " × " : "",
                fraction(path->branches[draw].ways, path->branches[draw].all_ways).text);
        ways += path->ways;
    }
    if (sum->len > LONGEST_SUM || lit * draws->draws < 2)
        g_string_truncate(sum, 0);
    else
        g_string_append(sum, " = ");
    g_string_append(
        sum, chance_of_path(&(LabPath){.ways = ways, .all_ways = tree.paths[0].all_ways}).text);
    /* Translators: %s is a sum of fractions. */
    return g_strdup_printf(ngettext("Lit: %u path, with a chance of %s.",
                                    "Lit: %u paths, whose chances add up: %s.", lit),
                           lit, sum->str);
}
