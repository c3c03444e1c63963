/* A key that is not known is refused: passed over, a slip such as "trails" would change the result.
 */
#include "board/setting.h"
#include "core/error.h"
#include "core/i18n.h"
#include "core/input.h"
#include "core/marks.h"
#include "lab/file.h"
#include "quiz/quiz.h"

#include <string.h>

typedef struct {
    GKeyFile *file;
    const char *group; /* being read */
    GError **error;
} Reader;

static gboolean blame(const Reader *reader, const char *key)
{
    g_autofree char *group = lab_excerpt(reader->group, -1);
    g_autofree char *excerpt = lab_excerpt(key, -1);

    g_prefix_error(reader->error, "[%s] %s: ", group, excerpt);
    return FALSE;
}

/* Leaves `*text` alone if there is no such key. A key that has been read is gone from the file. */
static gboolean take_text(const Reader *reader, const char *key, char **text)
{
    g_autoptr(GError) cause = NULL;

    if (!g_key_file_has_key(reader->file, reader->group, key, NULL))
        return TRUE;

    g_autofree char *found = g_key_file_get_string(reader->file, reader->group, key, &cause);
    if (cause) {
        lab_refuse(reader->error,
                   g_error_matches(cause, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_UNKNOWN_ENCODING)
                       ? _("This is not UTF-8. Save the file again as UTF-8.")
                       : _("Write a backslash as \\\\, and a new line as \\n."));
        return blame(reader, key);
    }
    g_free(*text);
    *text = g_steal_pointer(&found);
    g_key_file_remove_key(reader->file, reader->group, key, NULL);
    return TRUE;
}

/* In the user's language, where the file has that. */
static gboolean take_words(const Reader *reader, const char *key, char **text)
{
    g_autofree char *language =
        g_key_file_get_locale_for_key(reader->file, reader->group, key, NULL);
    g_autofree char *translated = language ? g_strdup_printf("%s[%s]", key, language) : NULL;

    return take_text(reader, key, text) && (!translated || take_text(reader, translated, text));
}

/* Leaves the value blank, with no text, if there is no such key. */
static gboolean take_value(const Reader *reader, const LabSetting *setting, LabValue *value)
{
    g_autofree char *text = NULL;

    return take_text(reader, setting->key, &text) &&
           (!text || lab_setting_parse(setting, g_strstrip(text), value, reader->error) ||
            blame(reader, setting->key));
}

static gboolean take_switch(const Reader *reader, const char *key, gboolean *on)
{
    g_auto(LabValue) value = {0};
    const gboolean read =
        take_value(reader, &(LabSetting){.key = key, .type = &lab_type_switch}, &value);

    *on = value.whole != 0;
    return read;
}

static gboolean finish_group(const Reader *reader)
{
    g_auto(GStrv) keys = g_key_file_get_keys(reader->file, reader->group, NULL, NULL);

    for (guint i = 0; keys && keys[i]; i++) {
        if (!strchr(keys[i], '[')) {
            /* Of a key that stands twice, taking one leaves the other listed but not found. */
            lab_refuse(reader->error, g_key_file_has_key(reader->file, reader->group, keys[i], NULL)
                                          ? _("This lab has no use for such a key.")
                                          : _("This key, or its group, is given twice."));
            return blame(reader, keys[i]);
        }
    }
    g_key_file_remove_group(reader->file, reader->group, NULL);
    return TRUE;
}

static gboolean check_version(const Reader *reader)
{
    static const LabSetting setting = {
        .key = "version", .type = &lab_type_whole, .lowest = 1, .highest = G_MAXINT};
    g_auto(LabValue) version = {0};

    if (!take_value(reader, &setting, &version))
        return FALSE;
    if (!version.text)
        return lab_refuse(
            reader->error,
            _("This is not a lab file: it has no [Chance Lab] group with a version."));
    return version.whole <= LAB_FILE_VERSION ||
           lab_refuse(reader->error,
                      _("It was saved by a newer Chance Lab, in version %s of the format. This one "
                        "reads up to version %d."),
                      version.text, LAB_FILE_VERSION);
}

static Lab *begin_lab(const Reader *reader)
{
    g_autofree char *page = g_strdup("");

    if (!check_version(reader) || !take_text(reader, "page", &page))
        return NULL;

    g_autofree char *id = g_ascii_strdown(g_strstrip(page), -1);
    if (lab_page_settings(id))
        return lab_new(id);

    g_autofree char *excerpt = lab_excerpt(page, -1);
    lab_refuse(reader->error, _("There is no page “%s”."), excerpt);
    blame(reader, "page");
    return NULL;
}

static LabBoard *parse_rows(char *text, GError **error)
{
    const gsize length = strlen(g_strstrip(text)), columns = strcspn(text, ";");
    const gsize rows = (length + 1) / (columns + 1);
    gboolean regular = columns > 0 && length <= rows * (columns + 1);

    for (gsize i = 0; regular && i < length; i++)
        regular = i % (columns + 1) == columns ? text[i] == ';' : text[i] == '0' || text[i] == '1';
    if (!regular || MAX(rows, columns) > LAB_BOARD_MOST) {
        lab_refuse(error,
                   _("Write equally long rows of 0s and 1s, each followed by a semicolon. The "
                     "limit is %s rows and as many columns."),
                   lab_format_whole(LAB_BOARD_MOST).text);
        return NULL;
    }

    LabBoard *board = lab_board_new((int)rows, (int)columns);
    for (gsize cell = 0; cell < rows * columns; cell++)
        board->cells[cell] = text[cell + cell / columns] == '1';
    return board;
}

/* Never from a path: a lab holds its board, and cannot have other files opened. */
static gboolean read_board(Reader reader, LabSettings *settings, guint index)
{
    g_autofree char *name = g_strdup("");
    g_autofree char *rows = g_strdup("");

    reader.group = LAB_GROUP_BOARD;
    if (!g_key_file_has_group(reader.file, reader.group))
        return TRUE;
    if (!take_words(&reader, "name", &name) || !take_text(&reader, "rows", &rows))
        return FALSE;

    g_autoptr(LabBoard) board = parse_rows(rows, reader.error);
    if (!board)
        return blame(&reader, "rows");

    g_autofree char *tidy = lab_group_tidy_name(name);
    lab_settings_put(settings, index, lab_board_value(board, *tidy ? tidy : _("Board")));
    return finish_group(&reader);
}

static gboolean read_settings(Reader reader, LabSettings *settings)
{
    const gboolean lacks_operations =
        settings->table == lab_quiz_settings &&
        !g_key_file_has_key(reader.file, LAB_GROUP_SETTINGS,
                            lab_quiz_settings[LAB_QUIZ_OPERATORS].key, NULL);

    reader.group = LAB_GROUP_SETTINGS;
    for (guint i = 0; i < settings->length; i++) {
        LabValue value = {0};

        if (!lab_settings_apply(settings, i))
            continue;
        if (settings->table[i].type == &lab_type_board
                ? !read_board(reader, settings, i)
                : !take_value(&reader, &settings->table[i], &value))
            return FALSE;
        if (value.text)
            lab_settings_put(settings, i, value);
    }
    if (lacks_operations)
        lab_quiz_assume_operations(settings);
    return finish_group(&reader);
}

static int compare_values(const void *one, const void *other)
{
    const gint64 a = *(const gint64 *)one, b = *(const gint64 *)other;
    return (a > b) - (a < b);
}

static gboolean split_pair(char *text, const char *between, gint64 pair[2])
{
    g_auto(GStrv) parts = g_strsplit(text, between, 3);

    return g_strv_length(parts) == 2 &&
           g_ascii_string_to_signed(g_strstrip(parts[0]), 10, G_MININT64, G_MAXINT64, &pair[0],
                                    NULL) &&
           g_ascii_string_to_signed(g_strstrip(parts[1]), 10, G_MININT64, G_MAXINT64, &pair[1],
                                    NULL);
}

static gboolean find_outcome(const LabModel *model, gint64 value, guint *outcome, GError **error)
{
    const gint64 *found =
        bsearch(&value, model->values, model->n_outcomes, sizeof value, compare_values);

    *outcome = found ? (guint)(found - model->values) : 0;
    return found || lab_refuse(error, _("%s cannot occur with these settings."),
                               lab_format_whole(value).text);
}

static gboolean add_count(const LabModel *model, char *text, LabTally *tally, GError **error)
{
    gint64 pair[2] = {0};
    guint outcome = 0;

    if (!split_pair(text, ":", pair) || pair[1] < 0)
        return lab_refuse(error,
                          _("Write each value, a colon, its count and a semicolon, as in 7:12;"));
    if (!find_outcome(model, pair[0], &outcome, error))
        return FALSE;
    tally->counts[outcome] += (guint64)pair[1];
    tally->trials += (guint64)pair[1];
    return lab_groups_check_size(1, tally->trials, error);
}

static gboolean read_event(const LabModel *model, char *text, LabEvent *event, GError **error)
{
    gint64 ends[2] = {0};
    guint first = 0, last = 0;

    if (!split_pair(text, "..", ends) || ends[0] > ends[1])
        return lab_refuse(error,
                          _("A range goes from its lower end to its upper one, as in 7..9."));
    if (!find_outcome(model, ends[0], &first, error) || !find_outcome(model, ends[1], &last, error))
        return FALSE;
    *event = (LabEvent){TRUE, first, last + 1};
    return TRUE;
}

static gboolean read_group(const Reader *reader, Lab *lab)
{
    g_autoptr(LabTally) tally = lab_tally_new(lab->model->n_outcomes);
    g_autofree char *name = NULL;
    g_autofree char *counts = g_strdup("");
    char *rest = NULL;

    if (!take_words(reader, "name", &name) || !take_text(reader, "counts", &counts))
        return FALSE;
    for (char *pair = strtok_r(g_strstrip(counts), ";", &rest); pair;
         pair = strtok_r(NULL, ";", &rest))
        if (!add_count(lab->model, pair, tally, reader->error))
            return blame(reader, "counts");
    g_ptr_array_add(lab->groups, lab_group_new(name, g_steal_pointer(&tally)));
    return lab_groups_check_size(lab->groups->len, lab_groups_trials(lab->groups), reader->error) &&
           finish_group(reader);
}

static gboolean read_other_groups(Reader reader, Lab *lab)
{
    gsize n_groups = 0;
    g_auto(GStrv) groups = g_key_file_get_groups(reader.file, &n_groups);

    /* First, because taking a group from the file costs a search through all the others. */
    if (!lab_groups_check_size(n_groups, 0, reader.error))
        return FALSE;
    for (guint i = 0; groups[i]; i++) {
        reader.group = groups[i];
        if (!lab->model || !g_str_has_prefix(groups[i], LAB_GROUP_THROWS)) {
            g_autofree char *excerpt = lab_excerpt(groups[i], -1);
            return lab_refuse(reader.error, _("This lab has no use for a group [%s]."), excerpt);
        }
        if (!read_group(&reader, lab))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_run(const Reader *reader, Lab *lab)
{
    g_auto(LabValue) trials = {0};
    g_autofree char *event = NULL;

    if (!take_value(reader, &lab_trials_setting, &trials) ||
        !take_switch(reader, "wait", &lab->waits) ||

        (lab->model->experiment->exact_if_fair &&
         !take_switch(reader, "against-fair", &lab->against_fair)) ||
        !take_text(reader, "event", &event))
        return FALSE;
    lab->trials = trials.text ? (guint64)trials.whole : lab->trials;
    return !event || read_event(lab->model, event, &lab->event, reader->error) ||
           blame(reader, "event");
}

static Lab *read_lab(GKeyFile *file, GError **error)
{
    const Reader reader = {file, LAB_GROUP_MAIN, error};
    g_autoptr(Lab) lab = begin_lab(&reader);
    g_auto(LabValue) seed = {0};

    if (!lab || !take_words(&reader, "title", &lab->title) ||
        !take_words(&reader, "instructions", &lab->instructions) ||
        !take_switch(&reader, "hide-theory", &lab->theory_hidden) ||
        !take_value(&reader, &lab_seed_setting, &seed) ||
        !take_switch(&reader, "mystery", &lab->mystery) || !lab_check_words(lab, error) ||
        !read_settings(reader, lab->settings) || !lab_prepare(lab, error) ||
        (lab->model && !read_run(&reader, lab)) || !finish_group(&reader) ||
        !read_other_groups(reader, lab))
        return NULL;
    g_strstrip(lab->title);
    g_strchomp(lab->instructions);
    lab->has_seed = seed.text != NULL;
    lab->seed = (guint32)seed.whole;
    return g_steal_pointer(&lab);
}

/* GKeyFile knows no line that ends in a carriage return alone. */
static gboolean load(GKeyFile *file, const char *text, gsize length, GError **error)
{
    g_autofree char *lines = g_strdelimit(g_strndup(text, length), "\r", '\n');
    return g_key_file_load_from_data(file, lines, length, G_KEY_FILE_NONE, error);
}

Lab *lab_file_parse(const char *text, gsize length, const char *name, GError **error)
{
    g_auto(LabPlainMarks) plain G_GNUC_UNUSED = lab_plain_marks();
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) cause = NULL;
    const gsize mark = lab_byte_order_mark_size(text, length);
    Lab *lab = NULL;

    if (length > LAB_FILE_MOST_BYTES)
        lab_refuse(&cause, _("The lab is too large. The limit for a lab file is %d MiB."),
                   LAB_FILE_MOST_BYTES >> 20);
    else if (memchr(text, '\0', length))
        lab_refuse(&cause,
                   _("This is not a text file, or it is saved as UTF-16. Save it again as UTF-8."));
    else if (load(file, text + mark, length - mark, &cause))
        lab = read_lab(file, &cause);
    if (cause) {
        g_autofree char *valid =
            g_utf8_make_valid(cause->message, (gssize)MIN(strlen(cause->message), 400));
        g_set_error(error, LAB_ERROR, LAB_ERROR_FILE, "%s: %s", name, valid);
    }
    return lab;
}

Lab *lab_file_read(GInputStream *stream, const char *name, GError **error)
{
    gsize length = 0;
    g_autofree char *text = lab_read_up_to(stream, name, LAB_FILE_MOST_BYTES + 1, &length, error);

    return text ? lab_file_parse(text, length, name, error) : NULL;
}
