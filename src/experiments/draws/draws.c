#include "experiments/draws/draws.h"

#include "core/error.h"
#include "core/i18n.h"

enum {
    BAG,
    DRAW,
    TARGET,
    REPLACE
};

static LabBag *bag_of(const LabSettings *settings)
{
    return lab_bag_parse(settings->values[BAG].text, NULL);
}

static GStrv list_labels(const LabSettings *settings, gboolean for_people)
{
    g_autoptr(LabBag) bag = bag_of(settings);
    GStrv labels = g_new0(char *, bag->n_kinds + 1);

    for (guint i = 0; i < bag->n_kinds; i++)
        labels[i] = g_strdup(for_people ? bag->kinds[i].name : bag->kinds[i].label);
    return labels;
}

static char *show_bag(const LabSettings *settings)
{
    g_autoptr(LabBag) bag = bag_of(settings);

    return lab_bag_show(bag);
}

static char *show_target(const LabSettings *settings)
{
    g_autoptr(LabBag) bag = bag_of(settings);
    const LabKind *kind = lab_bag_find(bag, settings->values[TARGET].text);

    return g_strdup(kind ? kind->name : settings->values[TARGET].text);
}

/* The target keeps to its kind through a change of label. Where that kind is gone or there was
 * none, several draws count the first. */
static char *follow_bag(const LabSettings *before, const LabSettings *now)
{
    g_autoptr(LabBag) old_bag = bag_of(before);
    g_autoptr(LabBag) bag = bag_of(now);
    const char *target = now->values[TARGET].text;
    const LabKind *old_kind = lab_bag_find(old_bag, target);
    const LabKind *kind = lab_bag_find(bag, target);

    if (kind)
        return g_strdup(kind->label);
    if (old_kind && bag->n_kinds >= old_bag->n_kinds) {
        const char *in_its_place = bag->kinds[old_kind - old_bag->kinds].label;

        if (!lab_bag_find(old_bag, in_its_place))
            return g_strdup(in_its_place);
    }
    return g_strdup(now->values[DRAW].whole > 1 ? bag->kinds[0].label : "");
}

static const LabSetting settings[] = {
    [BAG] =
        {
            .key = "bag",
            .label = N_("Bag"),
            .help = N_("Labels with their counts, and perhaps colours: red:3, win:1:gold"),
            .type = &lab_type_bag,
            .initial = "red:3, blue:2",
            .show = show_bag,
        },
    [DRAW] =
        {
            .key = "draw",
            .label = N_("Items per draw"),
            .help = N_("How many items are drawn in one trial"),
            .type = &lab_type_whole,
            .initial = "1",
            .lowest = 1,
            .highest = LAB_DRAWS_MOST,
        },
    [TARGET] =
        {
            .key = "target",
            .label = N_("Target"),
            .help = N_("The label to count among the items drawn; several draws need one"),
            .type = &lab_type_label,
            .initial = "",
            .if_blank = N_("None: count each label"),
            .choices = list_labels,
            .show = show_target,
            .follow = follow_bag,
        },
    [REPLACE] =
        {
            .key = "replace",
            .label = N_("Put each item back"),
            .help = N_("Put each item back before the next; with one item that makes a spinner"),
            .type = &lab_type_switch,
            .initial = "false",
        },
    {0},
};

static const LabPreset presets[] = {
    {N_("Two marbles"), {"red:3, blue:2", "2", "red", "false"}},
    {N_("Two marbles, put back"), {"red:3, blue:2", "2", "red", "true"}},
    {N_("A spinner"), {"red:3, blue:2, yellow:2, green:1", "1", "", "true"}},
    {N_("Cards by suit"), {"hearts:13, spades:13, diamonds:13, clubs:13", "1", "", "false"}},
    {N_("Aces in five cards"), {"ace:4:red, other:48:grey", "5", "ace", "false"}},
    {N_("A 6-of-49 lottery"), {"yours:6:gold, rest:43:white", "6", "yours", "false"}},
    {0},
};

static gboolean find_target(LabDraws *draws, GError **error)
{
    const LabValue *target = &draws->model.settings->values[TARGET];

    if (lab_value_is_blank(target))
        return draws->draws == 1 ||
               lab_refuse(error, _("Several draws need a target: the label to count."));
    draws->target = lab_bag_find(draws->bag, target->text);
    if (draws->target) {
        /* Files must hold the label, and not its translation. */
        return !g_str_equal(target->text, draws->target->name) ||
               lab_settings_set(draws->model.settings, TARGET, draws->target->label, error);
    }

    g_autofree char *excerpt = lab_excerpt(target->text, -1);
    g_autofree char *contents = lab_bag_in_words(draws->bag);

    return lab_refuse(error, _("The target “%s” is not in the bag (%s)."), excerpt, contents);
}

static void set_kinds_as_outcomes(LabDraws *draws)
{
    LabModel *model = &draws->model;
    const LabBag *bag = draws->bag;

    draws->labels = g_new(const char *, bag->n_kinds);
    draws->names = g_new(const char *, bag->n_kinds);
    draws->colours = g_new(LabColour, bag->n_kinds);
    for (guint i = 0; i < bag->n_kinds; i++) {
        draws->labels[i] = bag->kinds[i].label;
        draws->names[i] = bag->kinds[i].name;
        draws->colours[i] = bag->kinds[i].colour;
    }
    lab_model_set_outcomes(model, 0, bag->n_kinds - 1);
    model->n_apart = model->n_named = bag->n_kinds;
    model->names = draws->labels;
    model->shown_names = draws->names;
    model->names_are_typed = TRUE;
    model->colours = draws->colours;
}

static void set_counts_as_outcomes(LabDraws *draws)
{
    const guint n = draws->draws, wanted = draws->target->count,
                others = draws->bag->items - wanted;

    /* How few or how many there can be would tell what is in the bag. */
    draws->model.has_gaps = draws->model.is_secret;
    if (draws->model.is_secret)
        lab_model_set_outcomes(&draws->model, 0, n);
    else if (draws->puts_back)
        lab_model_set_outcomes(&draws->model, others > 0 ? 0 : n, n);
    else
        lab_model_set_outcomes(&draws->model, n - MIN(n, others), MIN(n, wanted));
    draws->model.counts_successes = draws->model.n_outcomes > 1 && (draws->puts_back || n == 1);
    if (draws->model.values[0] == 0)
        lab_model_ask_about(&draws->model, 1, G_MAXINT64);
}

static gboolean prepare(LabModel *model, GError **error)
{
    LabDraws *draws = (LabDraws *)model;

    draws->bag = bag_of(model->settings);
    draws->draws = (guint)model->settings->values[DRAW].whole;
    draws->puts_back = model->settings->values[REPLACE].whole != 0;
    if (!draws->puts_back && draws->draws > draws->bag->items)
        return lab_refuse(
            error, _("Cannot draw %s items from a bag of %s without putting them back."),
            lab_format_whole(draws->draws).text, lab_format_whole(draws->bag->items).text);
    if (!find_target(draws, error))
        return FALSE;

    if (draws->target)
        set_counts_as_outcomes(draws);
    else
        set_kinds_as_outcomes(draws);
    model->lacks_fair_outcomes = lab_draws_lack_fair_outcomes(draws);
    lab_draws_prepare_picking(draws);
    lab_draws_prepare_looks(draws);
    lab_draws_prepare_words(draws);
    return TRUE;
}

static void clear(LabModel *model)
{
    LabDraws *draws = (LabDraws *)model;

    lab_bag_free(draws->bag);
    g_strfreev(draws->marks);
    g_free(draws->signposts);
    g_free(draws->kind_ends);
    g_free(draws->short_name);
    g_free(draws->outcome_title);
    g_free(draws->estimate_title);
    g_free(draws->labels);
    g_free(draws->names);
    g_free(draws->colours);
}

/* Twelve marbles of three colours, one time in three as many of each. */
static GStrv invent(GRand *random)
{
    const gboolean is_fair = g_rand_int_range(random, 0, 3) == 0;
    int counts[] = {is_fair ? 4 : 1, is_fair ? 4 : 1, is_fair ? 4 : 1};

    if (!is_fair) {
        const int most = g_rand_int_range(random, 0, 3), extra = g_rand_int_range(random, 5, 9),
                  next = g_rand_int_range(random, 0, 10 - extra);

        counts[most] += extra;
        counts[(most + 1) % 3] += next;
        counts[(most + 2) % 3] += 9 - extra - next;
    }

    g_autofree char *bag =
        g_strdup_printf("red:%d, blue:%d, yellow:%d", counts[0], counts[1], counts[2]);
    const char *texts[] = {[BAG] = bag, [DRAW] = "1", [TARGET] = "", [REPLACE] = "false", NULL};

    return g_strdupv((GStrv)texts);
}

static const LabMystery mystery = {lab_draws_describe_mystery, invent};

const LabExperiment lab_draws_experiment = {
    .id = "draws",
    .title = N_("Draws"),
    .question = N_("Draw without looking. What comes out, and how often?"),
    .trials_title = N_("Draws"),
    .trial_title = N_("Draw"),
    .default_trials = 10000,
    .settings = settings,
    .presets = presets,
    .mystery = &mystery,
    .model_size = sizeof(LabDraws),
    .prepare = prepare,
    .clear = clear,
    .exact = lab_draws_exact,
    .exact_if_fair = lab_draws_exact_if_fair,
    .play = lab_draws_play,
    .describe = lab_draws_describe,
    .detail_columns = "items",
    .append_detail = lab_draws_append_detail,
    .summarise = lab_draws_summarise,
};
