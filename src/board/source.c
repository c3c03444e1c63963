#include "board/source.h"

#include "core/i18n.h"

LabBoardSource *lab_board_source_new(const char *name, GFile *file)
{
    LabBoardSource *source = g_new0(LabBoardSource, 1);
    source->name = g_strdup(name);
    source->file = file ? g_object_ref(file) : NULL;
    return source;
}

LabBoardSource *lab_board_source_copy(const LabBoardSource *source)
{
    LabBoardSource *copy = lab_board_source_new(source->name, source->file);
    copy->text = source->text ? g_bytes_ref(source->text) : NULL;
    copy->extras = source->extras;
    return copy;
}

void lab_board_source_free(LabBoardSource *source)
{
    g_free(source->name);
    g_clear_object(&source->file);
    g_bytes_unref(source->text);
    g_free(source);
}

static gboolean is_named_as_spreadsheet(const LabBoardSource *source)
{
    g_autofree char *name = g_ascii_strdown(source->name, -1);
    return g_str_has_suffix(name, ".csv") || g_str_has_suffix(name, ".tsv");
}

LabBoard *lab_board_source_load(LabBoardSource *source, char **notice, GError **error)
{
    source->text = lab_board_load_text(source->file, source->name, error);
    LabBoard *board = lab_board_parse(source->text, source->name, notice, &source->extras, error);
    if (is_named_as_spreadsheet(source))
        source->extras |= LAB_EXTRA_SPREADSHEET;
    return board;
}

gboolean lab_board_source_has_changed(const LabBoardSource *source)
{
    if (g_file_query_file_type(source->file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
        return FALSE;
    g_autoptr(GBytes) text = lab_board_load_text(source->file, source->name, NULL);
    return !text || !g_bytes_equal(text, source->text);
}

char *lab_board_source_describe_extras(const LabBoardSource *source)
{
    static const struct {
        LabExtras extra;
        const char *words;
    } extras[] = {
        {LAB_EXTRA_TITLE, N_("its title")},
        {LAB_EXTRA_COMMENTS, N_("its comments")},
        {LAB_EXTRA_NUMBERS, N_("the numbers after its last cell")},
        {LAB_EXTRA_SPREADSHEET, N_("its spreadsheet columns")},
        {LAB_EXTRA_LINES, N_("its lines, which disagree with its size")},
    };
    if (!source->extras)
        return NULL;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(extras); i++)
        if (source->extras & extras[i].extra)
            g_string_append_printf(text, "%s• %s", text->len > 0 ? "\n" : "", _(extras[i].words));
    return g_string_free(text, FALSE);
}

char *lab_board_source_suggest_name(const LabBoardSource *source)
{
    const char *dot = source->file ? strrchr(source->name, '.') : NULL;
    g_autofree char *stem =
        g_strndup(source->name, dot ? (gsize)(dot - source->name) : strlen(source->name));
    if (source->extras && dot && g_ascii_strcasecmp(dot, ".txt") == 0)
        return g_strdup_printf(_("%s-edited.txt"), stem);
    return g_strconcat(stem, ".txt", NULL);
}
