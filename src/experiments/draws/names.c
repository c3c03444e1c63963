#include "experiments/draws/names.h"

#include "core/i18n.h"
#include "experiments/draws/colours.h"

static const char *const example_labels[] = {
    N_("hearts"),
    N_("spades"),
    N_("diamonds"),
    N_("clubs"),
    N_("ace"),
    /* Translators: the label of the cards that are not aces. */
    N_("other"),
    /* Translators: the label of the lottery numbers that you chose. */
    N_("yours"),
    /* Translators: the label of the lottery numbers that you did not choose. */
    N_("rest"),
};

const char *lab_translate_label(const char *label)
{
    for (guint i = 0; i < LAB_NAMED_COLOURS; i++)
        if (g_str_equal(label, lab_named_colours[i].word))
            return _(label);
    for (guint i = 0; i < G_N_ELEMENTS(example_labels); i++)
        if (g_str_equal(label, example_labels[i]))
            return _(label);
    return label;
}

static gboolean is_taken(const LabBag *bag, const char *name)
{
    for (const LabKind *kind = bag->kinds; kind < bag->kinds + bag->n_kinds; kind++)
        if (g_str_equal(name, kind->label) || g_strcmp0(name, kind->name) == 0)
            return TRUE;
    return FALSE;
}

void lab_bag_give_names(LabBag *bag)
{
    for (LabKind *kind = bag->kinds; kind < bag->kinds + bag->n_kinds; kind++) {
        const char *name = lab_translate_label(kind->label);

        kind->name = name == kind->label || is_taken(bag, name) ? kind->label : name;
    }
}
