#include "experiments/draws/tree.h"

#include <math.h>

typedef struct {
    const LabDraws *draws;
    guint n_forks;
    LabBranch forks[LAB_TREE_PATHS]; /* those of the first draw */
} Plan;

/* `route` has a digit for each draw, the first highest, that says which fork it takes. */
static LabPath follow_route(const Plan *plan, guint route)
{
    const LabDraws *draws = plan->draws;
    LabPath path = {.ways = 1, .all_ways = 1};
    guint found = 0;

    for (guint draw = draws->draws, rest = route; draw-- > 0; rest /= plan->n_forks)
        path.branches[draw] = plan->forks[rest % plan->n_forks];
    for (guint draw = 0; draw < draws->draws; draw++) {
        LabBranch branch = path.branches[draw];

        for (guint before = 0; !draws->puts_back && before < draw; before++) {
            branch.ways -= branch.ways > 0 && path.branches[before].kind == branch.kind;
            branch.all_ways--;
        }
        path.branches[draw] = branch;
        path.ways *= branch.ways;
        path.all_ways *= branch.all_ways;
        found += branch.kind == draws->target;
    }
    path.outcome = draws->target ? found - (guint)draws->model.values[0] : route;
    return path;
}

LabTree lab_tree_grow(const LabDraws *draws)
{
    const LabBag *bag = draws->bag;
    const gboolean has_room = pow(bag->n_kinds, draws->draws) <= LAB_TREE_PATHS;
    Plan plan = {.draws = draws};
    LabTree tree = {0};

    if (draws->draws > LAB_TREE_DEPTH || (!has_room && !draws->target))
        return tree;
    if (has_room) {
        for (const LabKind *kind = bag->kinds; kind < bag->kinds + bag->n_kinds; kind++)
            plan.forks[plan.n_forks++] = (LabBranch){kind, kind->count, bag->items};
    } else {
        plan.forks[plan.n_forks++] = (LabBranch){draws->target, draws->target->count, bag->items};
        plan.forks[plan.n_forks++] =
            (LabBranch){NULL, bag->items - draws->target->count, bag->items};
    }

    guint n_routes = 1;

    for (guint draw = 0; draw < draws->draws; draw++)
        n_routes *= plan.n_forks;
    for (guint route = 0; route < n_routes; route++) {
        const LabPath path = follow_route(&plan, route);

        if (path.ways > 0)
            tree.paths[tree.n_paths++] = path;
    }
    return tree;
}
