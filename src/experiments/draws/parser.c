/* Reads a bag's text, and a label alone. */
#include "experiments/draws/bag.h"

#include "core/error.h"
#include "core/format.h"
#include "core/i18n.h"
#include "experiments/draws/colours.h"
#include "experiments/draws/names.h"

#include <string.h>

#define ENDS_ENTRY ",\r\n"
#define ENDS_PART ":" ENDS_ENTRY

enum {
    LABEL,
    COUNT,
    COLOUR,
    PARTS
};

static const char *skip_spaces(const char *at)
{
    while (*at != '\r' && *at != '\n' && g_unichar_isspace(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

char *lab_tidy_label(const char *text)
{
    char *normal = g_utf8_normalize(skip_spaces(text), -1, G_NORMALIZE_NFC);
    char *end = normal + strlen(normal);

    while (end > normal && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    *end = '\0';
    return normal;
}

/* `format` has one %s, for the text. */
static gboolean refuse_about(GError **error, const char *format, const char *text)
{
    g_autofree char *excerpt = lab_excerpt(text, -1);

    return lab_refuse(error, format, excerpt);
}

static gboolean check_encoding(const char *text, GError **error)
{
    return g_utf8_validate(text, -1, NULL) ||
           refuse_about(error, _("“%s” is not text in UTF-8."), text);
}

static gboolean check_label(const char *label, GError **error)
{
    if (!*label)
        return lab_refuse(error, _("A label is empty. Every kind of item needs one."));
    if (g_utf8_strlen(label, -1) > LAB_LONGEST_LABEL) {
        g_autofree char *excerpt = lab_excerpt(label, -1);
        return lab_refuse(error, _("The label “%s” is too long. The limit is %d characters."),
                          excerpt, LAB_LONGEST_LABEL);
    }
    for (const char *at = label; *at; at = g_utf8_next_char(at)) {
        const GUnicodeType type = g_unichar_type(g_utf8_get_char(at));

        if (type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
            type == G_UNICODE_PARAGRAPH_SEPARATOR)
            return refuse_about(
                error, _("The label “%s” holds a tab, a line break or a control character."),
                label);
    }
    return TRUE;
}

/* Leaves `*at` on what ends the part. */
static char *read_part(const char **at, GError **error)
{
    const char *start = skip_spaces(*at);
    g_autoptr(GString) part = g_string_new(NULL);

    if (*start != '"') {
        *at = start + strcspn(start, ENDS_PART);
        return lab_tidy_label(g_string_append_len(part, start, *at - start)->str);
    }
    for (*at = start + 1; **at && (**at != '"' || (*at)[1] == '"'); *at += **at == '"' ? 2 : 1)
        g_string_append_c(part, **at);
    if (!**at) {
        refuse_about(error, _("A closing quote is missing in “%s”."), start);
        return NULL;
    }
    *at = skip_spaces(*at + 1);
    if (!strchr(ENDS_PART, **at)) {
        refuse_about(error, _("A colon or a comma must follow the closing quote, not “%s”."), *at);
        return NULL;
    }
    return lab_tidy_label(part->str);
}

/* Whether a comma and three digits come next, with no count of their own, as in red:1,000. */
static gboolean thousands_follow(const char *at)
{
    return g_ascii_isdigit(at[-1]) && *at == ',' && strspn(at + 1, "0123456789") == 3 &&
           strchr(ENDS_ENTRY, *skip_spaces(at + 4));
}

static gboolean read_parts(const char **at, char **parts, GError **error)
{
    const char *start = *at;

    for (guint i = 0; i < PARTS; i++) {
        parts[i] = read_part(at, error);
        if (!parts[i])
            return FALSE;
        if (i == COUNT && thousands_follow(*at))
            return refuse_about(error,
                                _("“%s” can be read in two ways. Type a count with no comma in it, "
                                  "or put a space before the next label."),
                                start);
        if (**at != ':')
            return TRUE;
        (*at)++;
    }
    return refuse_about(
        error, _("“%s” has too many colons. Put commas between the kinds, as in red:3, blue:2."),
        start);
}

static gboolean read_kind(char **parts, LabKind *kind, GError **error)
{
    gint64 count = 1;

    if (!check_label(parts[LABEL], error))
        return FALSE;
    if (parts[COUNT] && !lab_parse_whole(parts[COUNT], 1, LAB_BAG_MOST_ITEMS, &count, error)) {
        g_autofree char *excerpt = lab_excerpt(lab_translate_label(parts[LABEL]), -1);
        g_prefix_error(error, _("The count of “%s”: "), excerpt);
        return FALSE;
    }
    *kind = (LabKind){.count = (guint)count, .colour_is_chosen = parts[COLOUR] != NULL};
    return !parts[COLOUR] || lab_colour_parse(parts[COLOUR], &kind->colour) ||
           refuse_about(error,
                        _("“%s” is not a colour, such as green or #ff8800. A label that holds a "
                          "colon goes in double quotes."),
                        parts[COLOUR]);
}

/* Of equal labels, the last colour that is chosen counts. */
static gboolean add_kind(LabBag *bag, GHashTable *known, const char *label, const LabKind *more,
                         GError **error)
{
    LabKind *kind = g_hash_table_lookup(known, label);

    if (bag->items + more->count > LAB_BAG_MOST_ITEMS)
        return lab_refuse(error, _("A bag holds at most %s items."),
                          lab_format_whole(LAB_BAG_MOST_ITEMS).text);
    if (!kind && bag->n_kinds == LAB_BAG_MOST_KINDS)
        return lab_refuse(error, _("A bag holds at most %s kinds of item."),
                          lab_format_whole(LAB_BAG_MOST_KINDS).text);
    if (!kind) {
        kind = &bag->kinds[bag->n_kinds++];
        kind->label = g_strdup(label);
        g_hash_table_insert(known, kind->label, kind);
    }
    if (more->colour_is_chosen) {
        kind->colour = more->colour;
        kind->colour_is_chosen = TRUE;
    }
    kind->count += more->count;
    bag->items += more->count;
    return TRUE;
}

/* Kinds with no colour of their own take those that are left. */
static void hand_out_colours(LabBag *bag)
{
    g_autofree gboolean *has_own = g_new(gboolean, bag->n_kinds);
    gboolean taken[LAB_NAMED_COLOURS] = {0};
    guint turn = 0;

    for (guint i = 0; i < bag->n_kinds; i++) {
        LabKind *kind = &bag->kinds[i];

        has_own[i] = kind->colour_is_chosen || lab_colour_of_label(kind->label, &kind->colour);
        for (guint named = 0; has_own[i] && named < LAB_NAMED_COLOURS; named++)
            taken[named] |= lab_colour_in_turn(named) == kind->colour;
    }
    for (guint i = 0; i < bag->n_kinds; i++) {
        while (turn < LAB_NAMED_COLOURS && taken[turn])
            turn++;
        if (!has_own[i])
            bag->kinds[i].colour = lab_colour_in_turn(turn++);
    }
}

LabBag *lab_bag_parse(const char *text, GError **error)
{
    g_autoptr(LabBag) bag = g_new0(LabBag, 1);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);

    if (!check_encoding(text, error))
        return NULL;
    bag->kinds = g_new0(LabKind, LAB_BAG_MOST_KINDS);
    for (const char *at = skip_spaces(text); *at; at = skip_spaces(at + (*at != '\0'))) {
        g_auto(GStrv) parts = g_new0(char *, PARTS + 1);
        LabKind kind = {0};

        if (!strchr(ENDS_ENTRY, *at) &&
            (!read_parts(&at, parts, error) || !read_kind(parts, &kind, error) ||
             !add_kind(bag, known, parts[LABEL], &kind, error)))
            return NULL;
    }
    if (bag->n_kinds == 0) {
        lab_refuse(error, _("The bag is empty. List what it holds, as in red:3, blue:2."));
        return NULL;
    }
    for (guint i = 1; i < bag->n_kinds; i++)
        bag->kinds[i].start = bag->kinds[i - 1].start + bag->kinds[i - 1].count;
    hand_out_colours(bag);
    lab_bag_give_names(bag);
    return g_steal_pointer(&bag);
}

static gboolean parse_bag(const LabSetting *setting G_GNUC_UNUSED, const char *text,
                          LabValue *value, GError **error)
{
    g_autoptr(LabBag) bag = lab_bag_parse(text, error);

    value->text = bag ? lab_bag_format(bag) : NULL;
    return bag != NULL;
}

/* Whether the bag has it is for the experiment to say. */
static gboolean parse_label(const LabSetting *setting G_GNUC_UNUSED, const char *text,
                            LabValue *value, GError **error)
{
    value->text = check_encoding(text, error) ? lab_tidy_label(text) : NULL;
    return value->text != NULL;
}

const LabSettingType lab_type_bag = {.placeholder = N_("LABEL:COUNT,..."), .parse = parse_bag};
const LabSettingType lab_type_label = {.placeholder = N_("LABEL"), .parse = parse_label};
