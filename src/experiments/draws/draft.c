#include "experiments/draws/draft.h"

#include "core/format.h"
#include "core/i18n.h"
#include "experiments/draws/colours.h"
#include "experiments/draws/names.h"

static void clear_kind(gpointer data)
{
    LabDraftKind *kind = data;

    g_free(kind->name);
    g_free(kind->label);
    g_free(kind->count);
}

LabDraft *lab_draft_new(void)
{
    LabDraft *draft = g_array_new(FALSE, TRUE, sizeof(LabDraftKind));

    g_array_set_clear_func(draft, clear_kind);
    return draft;
}

void lab_draft_load(LabDraft *draft, const LabBag *bag)
{
    g_array_set_size(draft, 0);
    for (const LabKind *kind = bag->kinds; kind < bag->kinds + bag->n_kinds; kind++) {
        const LabDraftKind copy = {g_strdup(kind->name), g_strdup_printf("%u", kind->count),
                                   g_strdup(kind->label), kind->colour, kind->colour_is_chosen};

        g_array_append_val(draft, copy);
    }
}

char *lab_draft_format(LabDraft *draft)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < draft->len; i++) {
        const LabDraftKind *kind = lab_draft_at(draft, i);
        g_autofree char *colour = kind->colour_is_chosen ? lab_colour_spell(kind->colour) : NULL;

        lab_bag_append_entry(text, kind->label, kind->count, colour);
    }
    return g_string_free(text, FALSE);
}

static char *label_for(const LabBag *known, const char *name)
{
    g_autofree char *tidy = lab_tidy_label(name);
    const LabKind *kind = *tidy == '"' ? NULL : lab_bag_find(known, tidy);

    return g_strdup(kind ? kind->label : name);
}

void lab_draft_retype(LabDraft *draft, const LabBag *known, guint index, const char *name,
                      const char *count)
{
    LabDraftKind *kind = lab_draft_at(draft, index);

    clear_kind(kind);
    kind->name = g_strdup(name);
    kind->count = g_strdup(count);
    kind->label = label_for(known, name);
}

char *lab_draft_read_text(const LabBag *known, const char *text)
{
    g_autoptr(LabBag) typed = lab_bag_parse(text, NULL);
    g_autoptr(LabDraft) draft = lab_draft_new();

    if (!typed)
        return g_strdup(text);
    lab_draft_load(draft, typed);
    for (guint i = 0; i < draft->len; i++) {
        g_free(lab_draft_at(draft, i)->label);
        lab_draft_at(draft, i)->label = label_for(known, typed->kinds[i].label);
    }
    return lab_draft_format(draft);
}

void lab_draft_choose_colour(LabDraft *draft, guint index, const char *word)
{
    LabDraftKind *chosen = lab_draft_at(draft, index);

    chosen->colour_is_chosen = word && lab_colour_parse(word, &chosen->colour);
    for (guint i = 0; i < draft->len; i++) {
        LabDraftKind *kind = lab_draft_at(draft, i);

        if (g_str_equal(kind->label, chosen->label)) {
            kind->colour = chosen->colour;
            kind->colour_is_chosen = chosen->colour_is_chosen;
        }
    }
}

void lab_draft_take_looks(LabDraft *draft, const LabBag *bag)
{
    for (guint i = 0; i < draft->len; i++) {
        LabDraftKind *row = lab_draft_at(draft, i);
        g_autofree char *label = lab_tidy_label(row->label);
        g_autofree char *name = lab_tidy_label(row->name);
        const LabKind *kind = lab_bag_find(bag, label);

        row->colour = kind->colour;
        if (!g_str_equal(name, kind->name)) {
            g_free(row->name);
            row->name = g_strdup(kind->name);
        }
    }
}

static gboolean is_free(LabDraft *draft, const char *label, const LabColour *colour)
{
    for (guint i = 0; i < draft->len; i++) {
        const LabDraftKind *kind = lab_draft_at(draft, i);

        if (g_str_equal(kind->label, label) || (colour && kind->colour == *colour))
            return FALSE;
    }
    return TRUE;
}

void lab_draft_add_kind(LabDraft *draft)
{
    LabDraftKind kind = {.count = g_strdup("1")};

    for (guint i = 0; !kind.label && i < LAB_NAMED_COLOURS; i++) {
        const LabNamedColour *named = &lab_named_colours[i];

        kind.colour = named->colour;
        if (is_free(draft, named->word, &named->colour) && is_free(draft, _(named->word), NULL))
            kind.label = g_strdup(named->word);
    }
    for (guint number = draft->len + 1; !kind.label; number++)
        if (is_free(draft, lab_text("%u", number).text, NULL))
            kind.label = g_strdup_printf("%u", number);
    kind.name = g_strdup(lab_translate_label(kind.label));
    g_array_append_val(draft, kind);
}
