#include "core/observed-names.h"

#include "core/sheet.h"

#include <string.h>

enum {
    CONTESTED = -2 /* a spelling that fits several outcomes */
};

struct LabNames {
    GHashTable *exact, *loose; /* to outcomes */
    GString *folded;
};

static GHashTable *new_table(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static int look_up(GHashTable *table, const char *name)
{
    gpointer outcome = NULL;
    return g_hash_table_lookup_extended(table, name, NULL, &outcome) ? GPOINTER_TO_INT(outcome)
                                                                     : LAB_NO_OUTCOME;
}

/* Takes the name. */
static void add_name(GHashTable *table, char *name, guint outcome)
{
    const int known = look_up(table, name);
    const gboolean is_free = known == LAB_NO_OUTCOME || known == (int)outcome;
    g_hash_table_insert(table, name, GINT_TO_POINTER(is_free ? (int)outcome : CONTESTED));
}

/* "head" for heads, "hits" and "misses", and the first letter. */
static void add_short_forms(GHashTable *forms, const char *name, guint outcome)
{
    if (!g_unichar_isalpha(g_utf8_get_char(name)))
        return;
    add_name(forms, g_utf8_substring(name, 0, 1), outcome);
    add_name(forms, g_strconcat(name, g_str_has_suffix(name, "ss") ? "es" : "s", NULL), outcome);
    if (g_str_has_suffix(name, "s"))
        add_name(forms, g_strndup(name, strlen(name) - 1), outcome);
}

static char *fold(LabNames *names, const char *text)
{
    return g_strdup(lab_fold_words(text, TRUE, names->folded));
}

/* A translation may list more words for an outcome, as "cruz" beside "sello". */
static void add_other_words(LabNames *names, const char *name, guint outcome)
{
    g_auto(GStrv) others = g_strsplit(g_dpgettext2(NULL, "other words", name), "|", -1);
    for (guint i = 0; others[i]; i++)
        add_name(names->loose, fold(names, others[i]), outcome);
}

static void add_names(LabNames *names, const LabModel *model)
{
    g_autoptr(GHashTable) full = new_table();
    for (guint i = 0; i < model->n_named; i++) {
        const char *spellings[] = {model->names[i], lab_model_name(model, i)};
        for (guint s = 0; s < G_N_ELEMENTS(spellings); s++) {
            char *folded = fold(names, spellings[s]);
            add_name(names->exact, g_strdup(spellings[s]), i);
            add_short_forms(names->loose, folded, i);
            add_name(full, folded, i);
        }
        if (model->n_named == 2 && model->experiment->other_words[i])
            add_other_words(names, model->experiment->other_words[i], i);
    }
    if (model->is_open_ended) {
        const guint last = model->n_outcomes - 1;
        g_autofree char *label = lab_model_file_label(model, last);
        add_name(full, fold(names, label), last);
        add_name(full, fold(names, lab_model_label(model, last).text), last);
    }

    /* A full name comes before another's short form. */
    GHashTableIter iterator;
    gpointer name = NULL, outcome = NULL;
    for (g_hash_table_iter_init(&iterator, full);
         g_hash_table_iter_next(&iterator, &name, &outcome);)
        g_hash_table_insert(names->loose, g_strdup(name), outcome);
}

LabNames *lab_names_new(const LabModel *model)
{
    LabNames *names = g_new(LabNames, 1);
    *names = (LabNames){new_table(), new_table(), g_string_new(NULL)};
    add_names(names, model);
    return names;
}

void lab_names_free(LabNames *names)
{
    g_hash_table_unref(names->exact);
    g_hash_table_unref(names->loose);
    g_string_free(names->folded, TRUE);
    g_free(names);
}

int lab_names_find_exactly(const LabNames *names, const char *text)
{
    const int outcome = look_up(names->exact, text);
    return MAX(outcome, LAB_NO_OUTCOME);
}

int lab_names_find(LabNames *names, const char *text)
{
    int outcome = look_up(names->exact, text);
    if (outcome < 0 && g_hash_table_size(names->loose) > 0)
        outcome = look_up(names->loose, lab_fold_words(text, TRUE, names->folded));
    return MAX(outcome, LAB_NO_OUTCOME);
}
