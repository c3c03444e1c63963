#include "core/observed-words.h"

#include "core/marks.h"

#include <string.h>

enum {
    MOST_REMEMBERED = 1 << 16,
    MOST_PLAIN_DIGITS = 15,
    MOST_WORD_BYTES = 4096,
};

struct LabWords {
    const LabModel *model;
    LabNames *names;
    LabTitles *titles;
    GHashTable *remembered; /* to LabWord */
    GString *spelling;
    GArray *outcomes;
};

LabWords *lab_words_new(const LabModel *model)
{
    LabNames *names = lab_names_new(model);
    LabWords *words = g_new(LabWords, 1);
    *words = (LabWords){
        .model = model,
        .names = names,
        .titles = lab_titles_new(model, names),
        .remembered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .spelling = g_string_new(NULL),
        .outcomes = g_array_new(FALSE, FALSE, sizeof(int)),
    };
    return words;
}

void lab_words_free(LabWords *words)
{
    lab_names_free(words->names);
    lab_titles_free(words->titles);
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

/* Digits, and no letter but that of an exponent. Dates and times are no numbers: they belong to
 * titles. */
static gboolean may_be_number(const char *text)
{
    gboolean has_digit = FALSE;
    gunichar before = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_unichar_tolower(g_utf8_get_char(at));
        if (g_unichar_isalpha(character) && !(has_digit && character == 'e'))
            return FALSE;
        if (at > text && before != 'e' && character < 128 && strchr("-/:", *at))
            return FALSE;
        has_digit |= g_unichar_isdigit(character);
        before = character;
    }
    return has_digit;
}

static void read_number(const char *text, LabWord *word)
{
    g_autofree char *plain = g_utf8_make_valid(text, -1);
    if (!may_be_number(plain))
        return;

    char *mark = strpbrk(plain, ".,");
    if (mark && !strpbrk(mark + 1, ".,")) {
        const gboolean parts_thousands = strlen(mark + 1) == 3 && *plain != '0';
        word->lone_mark = (char)(parts_thousands ? *mark : 0);
        *mark = (char)(parts_thousands ? lab_other_mark() : lab_decimal_mark());
    }
    word->is_whole = lab_parse_whole(plain, -G_MAXINT64 / 4, G_MAXINT64 / 4, &word->whole, NULL);
    word->is_numeric = word->is_whole || !mark || mark == strrchr(plain, *mark);
}

static LabWord work_out(const LabWords *words, const char *text)
{
    const LabModel *model = words->model;
    LabWord word = {.outcome = lab_names_find(words->names, text)};
    read_number(text, &word);

    /* Among results of one digit, 001 is three of them, or a slip. */
    const gboolean is_padded =
        *text == '0' && g_ascii_isdigit(text[1]) && model->values[model->n_outcomes - 1] < 10;
    if (word.outcome < 0 && word.is_whole && lab_model_has_mean(model) && !is_padded)
        word.outcome = find_value(words, word.whole);
    if (word.outcome < 0 && !word.is_numeric)
        word.title = lab_titles_find(words->titles, text, &word.may_be_name);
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
        word.outcome = lab_names_find_exactly(words->names, words->spelling->str);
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

gboolean lab_words_fit_a_group(LabWords *words, LabCell cell, gboolean as_results)
{
    const LabWord word = lab_words_read(words, cell);
    return as_results ? lab_words_are_results(words, cell) : word.is_whole && word.whole >= 0;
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
