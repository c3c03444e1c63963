#include "board/setting.h"
#include "core/error.h"
#include "core/i18n.h"
#include "lab/file.h"

static void write_board(GKeyFile *file, const LabValue *value)
{
    const LabBoard *board = lab_value_board(value);
    g_autoptr(GString) rows = g_string_new(NULL);

    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++)
            g_string_append_c(rows, lab_board_is_peg(board, row, column) ? '1' : '0');
        g_string_append_c(rows, ';');
    }
    g_key_file_set_string(file, LAB_GROUP_BOARD, "name", value->text);
    g_key_file_set_value(file, LAB_GROUP_BOARD, "rows", rows->str);
}

static void write_settings(GKeyFile *file, const LabSettings *settings)
{
    for (guint i = 0; i < settings->length; i++) {
        const LabValue *value = &settings->values[i];

        if (!lab_settings_apply(settings, i))
            continue;
        if (settings->table[i].type != &lab_type_board)
            g_key_file_set_string(file, LAB_GROUP_SETTINGS, settings->table[i].key, value->text);
        else if (lab_value_board(value))
            write_board(file, value);
    }
}

static void write_group(GKeyFile *file, const LabModel *model, guint number, const LabGroup *group)
{
    const LabText heading = lab_text(LAB_GROUP_THROWS "%u", number);
    g_autoptr(GString) counts = g_string_new(NULL);

    for (guint i = 0; i < model->n_outcomes; i++)
        if (group->tally->counts[i] > 0)
            g_string_append_printf(counts, "%" G_GINT64_FORMAT ":%" G_GUINT64_FORMAT ";",
                                   model->values[i], group->tally->counts[i]);
    g_key_file_set_string(file, heading.text, "name", group->name);
    g_key_file_set_value(file, heading.text, "counts", counts->str);
}

static void write_if_on(GKeyFile *file, const char *key, gboolean on)
{
    if (on)
        g_key_file_set_boolean(file, LAB_GROUP_MAIN, key, TRUE);
}

static void write_if_any(GKeyFile *file, const char *key, const char *text)
{
    if (*text)
        g_key_file_set_string(file, LAB_GROUP_MAIN, key, text);
}

static void write_run(GKeyFile *file, const Lab *lab)
{
    const gint64 *values = lab->model->values;

    g_key_file_set_uint64(file, LAB_GROUP_MAIN, "trials", lab->trials);
    write_if_on(file, "wait", lab->waits);
    write_if_on(file, "mystery", lab->mystery);
    write_if_on(file, "against-fair", lab->against_fair);
    if (lab->event.chosen && lab->event.end > lab->event.first)
        write_if_any(file, "event",
                     lab_text("%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, values[lab->event.first],
                              values[lab->event.end - 1])
                         .text);
}

GBytes *lab_file_write(const Lab *lab, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    gsize length = 0;

    g_key_file_set_integer(file, LAB_GROUP_MAIN, "version", LAB_FILE_VERSION);
    g_key_file_set_string(file, LAB_GROUP_MAIN, "page", lab->page);
    write_if_any(file, "title", lab->title);
    write_if_any(file, "instructions", lab->instructions);
    write_if_on(file, "hide-theory", lab->theory_hidden);
    if (lab->has_seed)
        g_key_file_set_uint64(file, LAB_GROUP_MAIN, "seed", lab->seed);
    if (lab->model)
        write_run(file, lab);
    write_settings(file, lab->settings);
    for (guint i = 0; lab->model && i < lab->groups->len; i++)
        write_group(file, lab->model, i + 1, lab_groups_at(lab->groups, i));

    g_autofree char *text = g_key_file_to_data(file, &length, NULL);
    if (length > LAB_FILE_MOST_BYTES) {
        lab_refuse(error, _("The lab is too large. The limit for a lab file is %d MiB."),
                   LAB_FILE_MOST_BYTES >> 20);
        return NULL;
    }
    return lab_check_words(lab, error) ? g_bytes_new_take(g_steal_pointer(&text), length) : NULL;
}
