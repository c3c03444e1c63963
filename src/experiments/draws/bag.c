#include "experiments/draws/bag.h"

#include "core/error.h"
#include "core/format.h"
#include "core/i18n.h"
#include "experiments/draws/colours.h"

#include <string.h>

enum {
    KINDS_IN_WORDS = 6
};

void lab_bag_free(LabBag *bag)
{
    for (guint i = 0; i < bag->n_kinds; i++)
        g_free(bag->kinds[i].label);
    g_free(bag->kinds);
    g_free(bag);
}

void lab_bag_append_part(GString *text, const char *part)
{
    if (*part && !strpbrk(part, ",:\"\r\n")) {
        g_string_append(text, part);
        return;
    }
    g_string_append_c(text, '"');
    for (const char *at = part; *at; at++)
        g_string_append_len(text, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    g_string_append_c(text, '"');
}

void lab_bag_append_entry(GString *text, const char *label, const char *count, const char *colour)
{
    g_string_append(text, text->len > 0 ? ", " : "");
    lab_bag_append_part(text, label);
    g_string_append_c(text, ':');
    lab_bag_append_part(text, count);
    if (colour)
        g_string_append_printf(text, ":%s", colour);
}

static char *spell(const LabBag *bag, gboolean for_people)
{
    GString *text = g_string_new(NULL);

    for (const LabKind *kind = bag->kinds; kind < bag->kinds + bag->n_kinds; kind++) {
        g_autofree char *colour = kind->colour_is_chosen ? lab_colour_spell(kind->colour) : NULL;

        lab_bag_append_entry(text, for_people ? kind->name : kind->label,
                             lab_text("%u", kind->count).text,
                             for_people && colour ? _(colour) : colour);
    }
    return g_string_free(text, FALSE);
}

char *lab_bag_format(const LabBag *bag)
{
    return spell(bag, FALSE);
}

char *lab_bag_show(const LabBag *bag)
{
    return spell(bag, TRUE);
}

static const LabKind *find_exactly(const LabBag *bag, const char *label)
{
    for (const LabKind *kind = bag->kinds; kind < bag->kinds + bag->n_kinds; kind++)
        if (g_str_equal(kind->label, label) || g_str_equal(kind->name, label))
            return kind;
    return NULL;
}

const LabKind *lab_bag_find(const LabBag *bag, const char *label)
{
    const LabKind *kind = find_exactly(bag, label);
    g_autoptr(LabBag) quoted = !kind && *label == '"' ? lab_bag_parse(label, NULL) : NULL;

    return quoted && quoted->items == 1 ? find_exactly(bag, quoted->kinds[0].label) : kind;
}

char *lab_bag_in_words(const LabBag *bag)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < MIN(bag->n_kinds, KINDS_IN_WORDS); i++) {
        g_autofree char *label = lab_excerpt(bag->kinds[i].name, -1);

        g_string_append_printf(text, "%s%s × ", i > 0 ? ", " : "",
                               lab_format_whole(bag->kinds[i].count).text);
        lab_bag_append_part(text, label);
    }
    g_string_append(text, bag->n_kinds > KINDS_IN_WORDS ? ", …" : "");
    return g_string_free(text, FALSE);
}
