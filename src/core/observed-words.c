#include "core/observed-words.h"

#include "core/i18n.h"
#include "core/marks.h"
#include "core/table.h"

#include <string.h>

enum {
    MOST_REMEMBERED = 1 << 16,
    MOST_PLAIN_DIGITS = 15,
    MOST_WORD_BYTES = 4096,
    CONTESTED = -2, /* a spelling that fits several outcomes */
};

struct LabWords {
    const LabModel *model;
    GHashTable *exact_names, *loose_names; /* to outcomes */
    GHashTable *titles, *title_parts;      /* to LabTitle */
    GHashTable *remembered;                /* to LabWord */
    GString *spelling;
    GArray *outcomes;
};

/* Whole titles, folded. A file's language need not be the program's, so they are not translated. */
static const char *const whole_titles[] = {
    [LAB_TITLE_VALUE] =
        "value|values|result|results|outcome|outcomes|face|side|score|number rolled|"
        "colour|color|wert|ergebnis|ergebnisse|augenzahl|augensumme|seite|farbe|"
        "valor|resultado|resultados|valeur|resultat|resultats|issue|couleur",
    [LAB_TITLE_LABEL] = "label",
    [LAB_TITLE_COUNT] = "count|counts|tally|times|observed|anzahl|absolute haufigkeit|strichliste|"
                        "recuento|conteo|veces|frecuencia absoluta|effectif|effectifs",
    [LAB_TITLE_FREQUENCY] = "frequency|freq|haufigkeit|frecuencia|frequence",
    [LAB_TITLE_TRIAL] = "trial|roll|throw|toss|flip|try|#|no|nr|n°|id|index|versuch|wurf|ensayo|"
                        "tirada|lanzamiento|essai|lancer",
    [LAB_TITLE_GROUP] = "group|groups|name|names|pair|team|pupil|student|gruppe|paar|grupo|pareja|"
                        "equipo|alumno|groupe|nom|binome|equipe|eleve",
    [LAB_TITLE_TOTAL] = "all|all groups|pooled|overall|altogether|trials|throws|tosses|σ|∑|alle|"
                        "zusammen|todos|tous|ensemble",
    [LAB_TITLE_DERIVED] =
        "exact|share|mode|median|standard deviation|sd|note|notes|comment|comments|"
        "date|time|timestamp|bemerkung|notiz|datum|standardabweichung|notas|fecha|"
        "media|desviacion tipica|remarque|commentaire|ecart type|ecart-type",
};

/* Words that decide a title wherever they stand in it, as in "Class total". */
static const char *const title_parts[] = {
    [LAB_TITLE_TOTAL] = "total|totals|subtotal|sum|summe|gesamt|insgesamt|gesamtsumme|gesamtzahl|"
                        "gesamtergebnis|zwischensumme|suma|totales|somme|totaux|totale",
    [LAB_TITLE_DERIVED] =
        "percent|percentage|probability|fraction|decimal|expected|relative|cumulative|proportion|"
        "theory|theoretical|mean|average|prozent|anteil|wahrscheinlichkeit|erwartet|kumuliert|"
        "mittelwert|durchschnitt|porcentaje|probabilidad|esperado|esperada|relativa|acumulada|"
        "promedio|pourcentage|probabilite|attendu|theorique|cumule|cumulee|moyenne",
};

/* In one case and without a closing colon or full stop. Titles also lose their accents. */
static char *fold(const char *text, gboolean keep_accents)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *lower = g_utf8_casefold(valid, -1);
    g_autofree char *parts =
        g_utf8_normalize(lower, -1, keep_accents ? G_NORMALIZE_NFKC : G_NORMALIZE_NFKD);
    GString *folded = g_string_new(NULL);
    for (const char *at = parts; *at; at = g_utf8_next_char(at))
        if (keep_accents || !g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(folded, g_utf8_get_char(at));
    while (folded->len > 1 && strchr(":. ", folded->str[folded->len - 1]))
        g_string_truncate(folded, folded->len - 1);
    return g_string_free(folded, FALSE);
}

static GHashTable *new_table(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static GHashTable *table_of_titles(const char *const *lists, guint length)
{
    GHashTable *table = new_table();
    for (guint title = 0; title < length; title++) {
        g_autofree GStrv list = g_strsplit(lists[title] ? lists[title] : "", "|", -1);
        for (guint i = 0; list[i]; i++)
            g_hash_table_insert(table, list[i], GUINT_TO_POINTER(title));
    }
    return table;
}

static void add_title(LabWords *words, const char *text, LabTitle title)
{
    g_hash_table_insert(words->titles, fold(text, FALSE), GUINT_TO_POINTER(title));
}

static void add_own_titles(LabWords *words)
{
    const LabExperiment *experiment = words->model->experiment;
    add_title(words, experiment->trials_title, LAB_TITLE_TOTAL);
    add_title(words, _(experiment->trials_title), LAB_TITLE_TOTAL);
    add_title(words, _(experiment->trial_title), LAB_TITLE_TRIAL);
    add_title(words, words->model->outcome_title, LAB_TITLE_VALUE);
    add_title(words, _("Mean"), LAB_TITLE_DERIVED);
    add_title(words, _("Standard deviation"), LAB_TITLE_DERIVED);
    add_title(words, lab_column_title(LAB_COLUMN_OUTCOME, FALSE), LAB_TITLE_VALUE);
    add_title(words, lab_column_title(LAB_COLUMN_COUNT, FALSE), LAB_TITLE_COUNT);
    for (LabColumn column = LAB_COLUMN_SHARE; column < LAB_COLUMNS; column++) {
        add_title(words, lab_column_title(column, FALSE), LAB_TITLE_DERIVED);
        add_title(words, lab_column_title(column, TRUE), LAB_TITLE_DERIVED);
    }
}

static int look_up(GHashTable *names, const char *name)
{
    gpointer outcome = NULL;
    return g_hash_table_lookup_extended(names, name, NULL, &outcome) ? GPOINTER_TO_INT(outcome)
                                                                     : LAB_NO_OUTCOME;
}

/* Takes the name. */
static void add_name(GHashTable *names, char *name, guint outcome)
{
    const int known = look_up(names, name);
    const gboolean is_free = known == LAB_NO_OUTCOME || known == (int)outcome;
    g_hash_table_insert(names, name, GINT_TO_POINTER(is_free ? (int)outcome : CONTESTED));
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

/* A translation may list more words for an outcome, as "cruz" beside "sello". */
static void add_other_words(GHashTable *forms, const char *name, guint outcome)
{
    g_auto(GStrv) others = g_strsplit(g_dpgettext2(NULL, "other words", name), "|", -1);
    for (guint i = 0; others[i]; i++)
        add_name(forms, fold(others[i], TRUE), outcome);
}

static void add_names(LabWords *words)
{
    const LabModel *model = words->model;
    g_autoptr(GHashTable) full = new_table();
    for (guint i = 0; i < model->n_named; i++) {
        const char *spellings[] = {model->names[i], lab_model_name(model, i)};
        for (guint s = 0; s < G_N_ELEMENTS(spellings); s++) {
            char *folded = fold(spellings[s], TRUE);
            add_name(words->exact_names, g_strdup(spellings[s]), i);
            add_short_forms(words->loose_names, folded, i);
            add_name(full, folded, i);
        }
        if (model->n_named == 2 && model->experiment->other_words[i])
            add_other_words(words->loose_names, model->experiment->other_words[i], i);
    }
    if (model->is_open_ended) {
        const guint last = model->n_outcomes - 1;
        g_autofree char *label = lab_model_file_label(model, last);
        add_name(full, fold(label, TRUE), last);
        add_name(full, fold(lab_model_label(model, last).text, TRUE), last);
    }

    /* A full name comes before another's short form. */
    GHashTableIter iterator;
    gpointer name = NULL, outcome = NULL;
    for (g_hash_table_iter_init(&iterator, full);
         g_hash_table_iter_next(&iterator, &name, &outcome);)
        g_hash_table_insert(words->loose_names, g_strdup(name), outcome);
}

LabWords *lab_words_new(const LabModel *model)
{
    LabWords *words = g_new(LabWords, 1);
    *words = (LabWords){
        .model = model,
        .exact_names = new_table(),
        .loose_names = new_table(),
        .titles = table_of_titles(whole_titles, G_N_ELEMENTS(whole_titles)),
        .title_parts = table_of_titles(title_parts, G_N_ELEMENTS(title_parts)),
        .remembered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .spelling = g_string_new(NULL),
        .outcomes = g_array_new(FALSE, FALSE, sizeof(int)),
    };
    add_names(words);
    add_own_titles(words);
    return words;
}

void lab_words_free(LabWords *words)
{
    g_hash_table_unref(words->exact_names);
    g_hash_table_unref(words->loose_names);
    g_hash_table_unref(words->titles);
    g_hash_table_unref(words->title_parts);
    g_hash_table_unref(words->remembered);
    g_string_free(words->spelling, TRUE);
    g_array_unref(words->outcomes);
    g_free(words);
}

static int find_value(const LabWords *words, gint64 value)
{
    const LabModel *model = words->model;
    for (guint i = 0; i < model->n_apart; i++)
        if (model->values[i] == value)
            return (int)i;
    if (!lab_model_has_mean(model))
        return LAB_NO_OUTCOME;
    if (value > model->values[model->n_outcomes - 1])
        return model->is_open_ended ? (int)model->n_outcomes - 1 : LAB_NO_OUTCOME;

    const gint64 above = value - model->values[model->n_apart], step = lab_model_step(model);
    return above >= 0 && above % step == 0 ? (int)(model->n_apart + above / step) : LAB_NO_OUTCOME;
}

static LabTitle find_title(const LabWords *words, const char *text)
{
    g_autofree char *folded = fold(text, FALSE);
    LabTitle title = GPOINTER_TO_UINT(g_hash_table_lookup(words->titles, folded));
    if (title != LAB_TITLE_NONE)
        return title;

    g_auto(GStrv) parts = g_strsplit_set(folded, " _-():=.,;", 8);
    for (guint i = 0; parts[i]; i++)
        title = MAX(title, GPOINTER_TO_UINT(g_hash_table_lookup(words->title_parts, parts[i])));
    return strchr(folded, '%') ? LAB_TITLE_DERIVED : title;
}

static void read_number(const char *text, LabWord *word)
{
    g_autofree char *plain = g_utf8_make_valid(text, -1);
    gboolean has_digit = FALSE;
    for (const char *at = plain; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_isalpha(character) && !(has_digit && g_unichar_tolower(character) == 'e'))
            return;
        has_digit |= g_unichar_isdigit(character);
    }
    if (!has_digit)
        return;

    char *mark = strpbrk(plain, ".,");
    if (mark && !strpbrk(mark + 1, ".,")) {
        const gboolean parts_thousands = strlen(mark + 1) == 3 && *plain != '0';
        word->lone_mark = (char)(parts_thousands ? *mark : 0);
        *mark = (char)(parts_thousands ? lab_other_mark() : lab_decimal_mark());
    }
    word->is_whole = lab_parse_whole(plain, -G_MAXINT64 / 4, G_MAXINT64 / 4, &word->whole, NULL);
    /* Dates and times are no numbers: they belong to titles. */
    word->is_numeric = word->is_whole ||
                       (!strpbrk(plain + 1, "-/:") && mark == strrchr(plain, mark ? *mark : '.'));
}

static LabWord work_out(const LabWords *words, const char *text)
{
    const LabModel *model = words->model;
    g_autofree char *folded = fold(text, TRUE);
    LabWord word = {.outcome = look_up(words->exact_names, text)};
    if (word.outcome < 0)
        word.outcome = MAX(look_up(words->loose_names, folded), LAB_NO_OUTCOME);
    read_number(text, &word);

    /* Among results of one digit, 001 is three of them, or a slip. */
    const gboolean is_padded =
        *text == '0' && g_ascii_isdigit(text[1]) && model->values[model->n_outcomes - 1] < 10;
    if (word.outcome < 0 && word.is_whole && lab_model_has_mean(model) && !is_padded)
        word.outcome = find_value(words, word.whole);
    if (word.outcome < 0 && !word.is_numeric)
        word.title = find_title(words, text);
    return word;
}

/* The usual spellings, 1149, 1,149 and 1149.0, far faster than lab_parse_whole reads them. */
static gboolean read_usual_number(LabCell cell, LabWord *word)
{
    const char *text = cell.text;
    const gboolean ends_in_zero = cell.length > 2 && memcmp(text + cell.length - 2, ".0", 2) == 0;
    const guint length = cell.length - (ends_in_zero ? 2 : 0);
    const char mark =
        (char)(length > 4 && !ends_in_zero && strchr(",. '", text[length - 4]) ? text[length - 4]
                                                                               : 0);
    if (length > MOST_PLAIN_DIGITS || (length > 1 && *text == '0') || !g_ascii_isdigit(*text))
        return FALSE;
    for (guint i = 0; i < length; i++) {
        const gboolean parts = mark && (length - i) % 4 == 0;
        if (parts ? text[i] != mark : !g_ascii_isdigit(text[i]))
            return FALSE;
        word->whole = parts ? word->whole : 10 * word->whole + (text[i] - '0');
    }
    word->is_whole = word->is_numeric = TRUE;
    word->lone_mark = (char)(length < 8 && (mark == ',' || mark == '.') ? mark : 0);
    return TRUE;
}

LabWord lab_words_read(LabWords *words, LabCell cell)
{
    LabWord word = {.outcome = LAB_NO_OUTCOME};
    if (cell.length == 0 || cell.length > MOST_WORD_BYTES)
        return word;

    const gboolean is_usual = read_usual_number(cell, &word);
    if (is_usual && lab_model_has_mean(words->model)) {
        word.outcome = find_value(words, word.whole);
        return word;
    }
    lab_cell_spell(cell, words->spelling);
    if (is_usual) {
        word.outcome = look_up(words->exact_names, words->spelling->str);
        return word;
    }

    const LabWord *known = g_hash_table_lookup(words->remembered, words->spelling->str);
    if (known)
        return *known;
    word = work_out(words, words->spelling->str);
    if (g_hash_table_size(words->remembered) < MOST_REMEMBERED)
        g_hash_table_insert(words->remembered, g_strdup(words->spelling->str),
                            g_memdup2(&word, sizeof word));
    return word;
}

/* Adds the outcomes whose first letters are in the cell, and returns how many letters are none. */
static guint read_letters(LabWords *words, LabCell cell, GArray *outcomes)
{
    guint slips = 0, size = 0;
    for (guint i = 0; i < cell.length; i += size) {
        size = MIN((guint)g_utf8_skip[(guchar)cell.text[i]], cell.length - i);
        const LabWord word = lab_words_read(words, (LabCell){cell.text + i, size, FALSE});
        if (word.outcome >= 0 && !word.is_numeric)
            g_array_append_val(outcomes, word.outcome);
        else
            slips += cell.text[i] != ',';
    }
    return slips;
}

/* Among labels of the user's own, "Bob" is a name and not blue, orange, blue. */
static gboolean may_be_letters(const LabWords *words, LabCell cell)
{
    const LabModel *model = words->model;
    return model->n_named == model->n_outcomes && cell.length > 1 &&
           !(model->names_are_typed && g_ascii_isupper(cell.text[0]) &&
             g_ascii_islower(cell.text[1]));
}

static gboolean read_part(LabWords *words, LabCell part, GArray *outcomes)
{
    const int outcome = lab_words_read(words, part).outcome;
    if (outcome >= 0)
        g_array_append_val(outcomes, outcome);
    return outcome >= 0 ||
           (may_be_letters(words, part) && read_letters(words, part, outcomes) == 0);
}

gboolean lab_words_read_results(LabWords *words, LabCell cell, GArray *outcomes, LabCell *bad)
{
    g_array_set_size(outcomes, 0);
    *bad = cell;
    if (cell.length == 0 || read_part(words, cell, outcomes))
        return TRUE;

    g_array_set_size(outcomes, 0);
    for (const char *at = cell.text, *end = at + cell.length; at < end; at++) {
        const char *start = at;
        while (at < end && *at != ' ' && *at != '\t')
            at++;
        *bad = (LabCell){start, (guint)(at - start), cell.quoted};
        if (bad->length > 0 && !read_part(words, *bad, outcomes)) {
            *bad = start == cell.text ? cell : *bad;
            return FALSE;
        }
    }
    return TRUE;
}

gboolean lab_words_are_results(LabWords *words, LabCell cell)
{
    LabCell bad;
    return lab_words_read_results(words, cell, words->outcomes, &bad) && words->outcomes->len > 0;
}

gboolean lab_words_look_like_data(LabWords *words, LabCell cell)
{
    const LabWord word = lab_words_read(words, cell);
    if (cell.length == 0 || word.title != LAB_TITLE_NONE)
        return FALSE;
    if (word.is_numeric || lab_words_are_results(words, cell))
        return TRUE;
    g_array_set_size(words->outcomes, 0);
    const guint slips =
        may_be_letters(words, cell) ? read_letters(words, cell, words->outcomes) : 0;
    return words->outcomes->len > 3 * slips;
}
