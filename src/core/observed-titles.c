#include "core/observed-titles.h"

#include "core/i18n.h"
#include "core/sheet.h"
#include "core/table.h"

#include <string.h>

enum {
    MOST_PARTS = 8
};

/* The tables lead to a LabTitle. */
struct LabTitles {
    GHashTable *own; /* those that the program writes */
    LabNames *names;
    GString *folded;
};

typedef struct {
    GHashTable *whole, *parts, *plain;
} Vocabulary;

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

/* Other words that are at home in the title of a total or a derived column. */
static const char *const plain_words[] = {
    [LAB_TITLE_DERIVED] =
        "a|of|the|in|if|for|per|so|far|out|each|both|number|class|grand|running|fair|dice|die|"
        "coins|rolls|flips|"
        "experimental|der|pro|klasse|erwartete|erwarteter|theoretische|kumulierte|wurfe|de|del|"
        "la|"
        "las|los|por|clase|numero|teorica|tiradas|du|des|par|classe|nombre|lancers",
};

static GHashTable *table_of(const char *const *lists, guint length)
{
    GHashTable *table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint title = 0; title < length; title++) {
        g_autofree GStrv list = g_strsplit(lists[title] ? lists[title] : "", "|", -1);
        for (guint i = 0; list[i]; i++)
            g_hash_table_insert(table, list[i], GUINT_TO_POINTER(title));
    }
    return table;
}

static gpointer make_vocabulary(gpointer unused G_GNUC_UNUSED)
{
    static Vocabulary vocabulary;
    vocabulary = (Vocabulary){table_of(whole_titles, G_N_ELEMENTS(whole_titles)),
                              table_of(title_parts, G_N_ELEMENTS(title_parts)),
                              table_of(plain_words, G_N_ELEMENTS(plain_words))};
    return &vocabulary;
}

static void add_title(LabTitles *titles, const char *text, LabTitle title)
{
    g_hash_table_insert(titles->own, g_strdup(lab_fold_words(text, FALSE, titles->folded)),
                        GUINT_TO_POINTER(title));
}

LabTitles *lab_titles_new(const LabModel *model, LabNames *names)
{
    const LabExperiment *experiment = model->experiment;
    LabTitles *titles = g_new(LabTitles, 1);
    *titles = (LabTitles){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), names,
                          g_string_new(NULL)};

    add_title(titles, experiment->trials_title, LAB_TITLE_TOTAL);
    add_title(titles, _(experiment->trials_title), LAB_TITLE_TOTAL);
    add_title(titles, _(experiment->trial_title), LAB_TITLE_TRIAL);
    add_title(titles, model->outcome_title, LAB_TITLE_VALUE);
    add_title(titles, _("Mean"), LAB_TITLE_DERIVED);
    add_title(titles, _("Standard deviation"), LAB_TITLE_DERIVED);
    add_title(titles, lab_column_title(LAB_COLUMN_OUTCOME, FALSE), LAB_TITLE_VALUE);
    add_title(titles, lab_column_title(LAB_COLUMN_COUNT, FALSE), LAB_TITLE_COUNT);
    for (LabColumn column = LAB_COLUMN_SHARE; column < LAB_COLUMNS; column++) {
        add_title(titles, lab_column_title(column, FALSE), LAB_TITLE_DERIVED);
        add_title(titles, lab_column_title(column, TRUE), LAB_TITLE_DERIVED);
    }
    return titles;
}

void lab_titles_free(LabTitles *titles)
{
    g_hash_table_unref(titles->own);
    g_string_free(titles->folded, TRUE);
    g_free(titles);
}

static LabTitle look_up(GHashTable *table, const char *folded)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(table, folded));
}

static LabTitle find_whole(const LabTitles *titles, const Vocabulary *vocabulary,
                           const char *folded)
{
    const LabTitle own = look_up(titles->own, folded);
    return own != LAB_TITLE_NONE ? own : look_up(vocabulary->whole, folded);
}

static gboolean is_known(const LabTitles *titles, const Vocabulary *vocabulary, const char *word)
{
    return g_ascii_isdigit(*word) || find_whole(titles, vocabulary, word) ||
           look_up(vocabulary->parts, word) || look_up(vocabulary->plain, word) ||
           lab_names_find(titles->names, word) != LAB_NO_OUTCOME;
}

LabTitle lab_titles_find(LabTitles *titles, const char *text, gboolean *may_be_name)
{
    static GOnce once = G_ONCE_INIT;
    const Vocabulary *vocabulary = g_once(&once, make_vocabulary, NULL);
    char *folded = lab_fold_words(text, FALSE, titles->folded), *rest = NULL;
    const char *parts[MOST_PARTS];
    guint n_parts = 0;

    LabTitle title = find_whole(titles, vocabulary, folded);
    if (title != LAB_TITLE_NONE)
        return title;

    title = strchr(folded, '%') ? LAB_TITLE_DERIVED : LAB_TITLE_NONE;
    while (n_parts < MOST_PARTS &&
           (parts[n_parts] = strtok_r(n_parts == 0 ? folded : NULL, " _-():=.,;%", &rest))) {
        title = MAX(title, look_up(vocabulary->parts, parts[n_parts]));
        n_parts++;
    }
    for (guint i = 0; title != LAB_TITLE_NONE && i < n_parts; i++) {
        if (is_known(titles, vocabulary, parts[i]))
            continue;
        /* "Team average" is derived, but "Team Average Joes" is a group. */
        if (look_up(vocabulary->whole, parts[0]) == LAB_TITLE_GROUP)
            return LAB_TITLE_NONE;
        *may_be_name = TRUE;
    }
    return title;
}
