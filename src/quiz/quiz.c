#include "quiz/quiz.h"

#include "core/error.h"
#include "core/i18n.h"

enum {
    LARGEST_OPERAND = 1000000,
    MOST_QUESTIONS = 10000
};

static GStrv split_list(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_auto(GStrv) pieces =
        g_regex_split_simple("\\s*[,;]\\s*|(?<![-–\\s])\\s+(?![-–\\s])", valid, 0, 0);
    g_autoptr(GStrvBuilder) items = g_strv_builder_new();
    for (guint i = 0; pieces[i]; i++)
        if (*pieces[i])
            g_strv_builder_add(items, pieces[i]);
    return g_strv_builder_end(items);
}

static gboolean read_operations(const char *text, LabQuiz *quiz, GError **error)
{
    g_auto(GStrv) items = split_list(text);
    gboolean chosen[LAB_OPERATIONS] = {0};
    for (guint i = 0; items[i]; i++) {
        LabOperation found = 0;
        while (found < LAB_OPERATIONS &&
               g_ascii_strcasecmp(items[i], lab_operations[found].id) != 0)
            found++;
        if (found == LAB_OPERATIONS) {
            g_autofree char *excerpt = lab_excerpt(items[i], -1);
            return lab_refuse(error, _("“%s” is not add, subtract, multiply or divide."), excerpt);
        }
        chosen[found] = TRUE;
    }
    for (LabOperation operation = 0; operation < LAB_OPERATIONS; operation++)
        if (chosen[operation])
            quiz->operations[quiz->n_operations++] = operation;
    return quiz->n_operations > 0 || lab_refuse(error, _("Choose at least one operation."));
}

static gboolean read_tables(const char *text, LabQuiz *quiz, GError **error)
{
    g_auto(GStrv) items = split_list(text);
    gboolean chosen[LAB_HIGHEST_TABLE + 1] = {0};
    for (guint i = 0; items[i]; i++) {
        g_auto(GStrv) ends =
            g_regex_split_simple("(?<=\\d)\\s*(?:[-–]|\\.\\.)\\s*(?=\\d+$)", items[i], 0, 0);
        gint64 first = 0, last = 0;
        if (!lab_parse_whole(ends[0], 1, LAB_HIGHEST_TABLE, &first, error) ||
            !lab_parse_whole(ends[1] ? ends[1] : ends[0], first, LAB_HIGHEST_TABLE, &last, error))
            return FALSE;
        while (first <= last)
            chosen[first++] = TRUE;
    }
    for (guint table = 1; table <= LAB_HIGHEST_TABLE; table++)
        if (chosen[table])
            quiz->tables[quiz->n_tables++] = (guint16)table;
    return TRUE;
}

static char *list_operations(const LabQuiz *quiz, gboolean for_people)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < quiz->n_operations; i++) {
        const LabOperationNames *names = &lab_operations[quiz->operations[i]];
        g_string_append_printf(text, "%s%s",
                               i == 0       ? ""
                               : for_people ? ", "
                                            : ",",
                               for_people ? _(names->name) : names->id);
    }
    return g_string_free(text, FALSE);
}

static char *list_tables(const LabQuiz *quiz, const char *comma)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < quiz->n_tables; i++)
        g_string_append_printf(text, "%s%u", i == 0 ? "" : comma, quiz->tables[i]);
    return g_string_free(text, FALSE);
}

static gboolean parse_operators(const LabSetting *setting G_GNUC_UNUSED, const char *text,
                                LabValue *value, GError **error)
{
    LabQuiz quiz = {0};
    value->text = read_operations(text, &quiz, error) ? list_operations(&quiz, FALSE) : NULL;
    return value->text != NULL;
}

static gboolean parse_tables(const LabSetting *setting G_GNUC_UNUSED, const char *text,
                             LabValue *value, GError **error)
{
    LabQuiz quiz = {0};
    value->text = read_tables(text, &quiz, error) ? list_tables(&quiz, ",") : NULL;
    return value->text != NULL;
}

const LabSettingType lab_type_operators = {.placeholder = N_("LIST"), .parse = parse_operators};
const LabSettingType lab_type_tables = {.placeholder = N_("LIST"), .parse = parse_tables};

const LabSetting lab_quiz_settings[] = {
    [LAB_QUIZ_LENGTH] =
        {
            .key = "questions",
            .letter = 'n',
            .label = N_("Questions"),
            .help = N_("How many questions"),
            .type = &lab_type_whole,
            .initial = "10",
            .lowest = 1,
            .highest = MOST_QUESTIONS,
        },
    [LAB_QUIZ_MIN] =
        {
            .key = "min",
            .label = N_("Smallest"),
            .help = N_("The smallest number in a question"),
            .type = &lab_type_whole,
            .initial = "1",
            .lowest = -LARGEST_OPERAND,
            .highest = LARGEST_OPERAND,
            .shares_row = TRUE,
        },
    [LAB_QUIZ_MAX] =
        {
            .key = "max",
            .label = N_("Largest"),
            .help = N_("The largest number in a question"),
            .type = &lab_type_whole,
            .initial = "9",
            .lowest = -LARGEST_OPERAND,
            .highest = LARGEST_OPERAND,
            .shares_row = TRUE,
        },
    [LAB_QUIZ_OPERATORS] =
        {
            .key = "operators",
            .label = N_("Operations"),
            .help = N_("Any of add,subtract,multiply,divide, to be mixed at random"),
            .type = &lab_type_operators,
            .initial = "add",
        },
    [LAB_QUIZ_TABLES] =
        {
            .key = "tables",
            .label = N_("Times tables"),
            .help = N_("Tables such as 2,5,10 or 2-12, which give one number of each question. "
                       "They are multiplied unless other operations are chosen"),
            .type = &lab_type_tables,
            .initial = "",
        },
    {0},
};

void lab_quiz_assume_operations(LabSettings *settings)
{
    if (*settings->values[LAB_QUIZ_TABLES].text)
        lab_settings_set(settings, LAB_QUIZ_OPERATORS, lab_operations[LAB_MULTIPLY].id, NULL);
}

gboolean lab_quiz_init(LabQuiz *quiz, const LabSettings *settings, GError **error)
{
    const LabValue *values = settings->values;
    LabQuiz read = {.length = (guint)values[LAB_QUIZ_LENGTH].whole,
                    .lowest = values[LAB_QUIZ_MIN].whole,
                    .highest = values[LAB_QUIZ_MAX].whole};
    if (!read_operations(values[LAB_QUIZ_OPERATORS].text, &read, error) ||
        !read_tables(values[LAB_QUIZ_TABLES].text, &read, error))
        return FALSE;

    if (read.lowest > read.highest)
        return lab_refuse(error, _("The smallest number, %s, is above the largest, %s."),
                          lab_format_whole(read.lowest).text, lab_format_whole(read.highest).text);
    if (read.lowest == 0 && read.highest == 0 && read.n_tables == 0 &&
        read.operations[read.n_operations - 1] == LAB_DIVIDE)
        return lab_refuse(
            error, _("Nothing can be divided by 0. Allow other numbers, or leave out division."));
    *quiz = read;
    return TRUE;
}

char *lab_quiz_describe(const LabQuiz *quiz)
{
    g_autofree char *operations = list_operations(quiz, TRUE);
    g_autofree char *tables = list_tables(quiz, ", ");
    g_autofree char *range = g_strdup_printf(_("Numbers from %s to %s"),
                                             lab_spell_number(quiz->lowest, LAB_AS_PRINTED).text,
                                             lab_spell_number(quiz->highest, LAB_AS_PRINTED).text);
    g_autofree char *times =
        quiz->n_tables > 0 ? g_strdup_printf(_("Times tables: %s"), tables) : NULL;
    return g_strjoin(" · ", operations, range, times, NULL);
}
