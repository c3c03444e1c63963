#include "core/observed.h"

#include "core/error.h"
#include "core/i18n.h"
#include "core/input.h"
#include "core/observed-rows.h"

#include <string.h>

/* Above a list, a slip in the first result looks just like a title. */
static void notice_title(const LabLayout *layout, const char *name, GString *notices)
{
    const LabRow *header = &layout->header;
    if (!layout->is_pooled || header->length != header->first + 1 ||
        layout->columns[header->first].title.title != LAB_TITLE_NONE)
        return;
    g_autofree char *excerpt = lab_cell_excerpt(header->cells[header->first]);
    if (!strchr(excerpt, ' '))
        g_string_append_printf(notices, _("%s: “%s” on line %u was taken for a title.\n"), name,
                               excerpt, header->line);
}

LabGroups *lab_observed_parse(const char *text, gsize length, const char *name,
                              const LabModel *model, const LabLaw *law, GString *notices,
                              GError **error)
{
    g_autoptr(LabWords) words = lab_words_new(model);
    g_auto(LabLayout) layout = {0};
    LabGroups *groups = NULL;

    if (length > LAB_OBSERVED_MOST_BYTES)
        g_set_error(error, LAB_ERROR, LAB_ERROR_FILE, _("this is too large. The limit is %d MiB."),
                    LAB_OBSERVED_MOST_BYTES >> 20);
    else if (memchr(text, '\0', length))
        g_set_error_literal(error, LAB_ERROR, LAB_ERROR_FILE,
                            _("this is not a text file, or it is saved as UTF-16. Save it as CSV "
                              "or plain text, in UTF-8."));
    else if (lab_layout_find(&layout, lab_sheet_start(text, length), model, words, error))
        groups = lab_read_rows(&layout, model, law, words, error);

    if (groups && layout.doubt) {
        g_clear_pointer(&groups, g_ptr_array_unref);
        g_propagate_error(error, g_steal_pointer(&layout.doubt));
    }
    if (!groups) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    if (layout.notice)
        g_string_append_printf(notices, "%s: %s\n", name, layout.notice);
    notice_title(&layout, name, notices);
    return groups;
}

static void name_after_file(LabGroup *group, const char *name)
{
    g_autofree char *base = g_path_get_basename(name);
    char *extension = strrchr(base, '.');
    if (extension && extension != base)
        *extension = '\0';
    g_free(group->name);
    group->name = lab_group_tidy_name(base);
}

gboolean lab_observed_read(GInputStream *stream, const char *name, const LabModel *model,
                           const LabLaw *law, LabGroups *groups, GString *notices, GError **error)
{
    gsize length = 0;
    g_autofree char *text =
        lab_read_up_to(stream, name, LAB_OBSERVED_MOST_BYTES + 1, &length, error);
    g_autoptr(LabGroups) more =
        text ? lab_observed_parse(text, length, name, model, law, notices, error) : NULL;
    g_autoptr(GError) cause = NULL;
    if (!more)
        return FALSE;
    if (more->len == 1 && !*lab_groups_at(more, 0)->name)
        name_after_file(lab_groups_at(more, 0), name);
    if (lab_groups_extend(groups, more, &cause))
        return TRUE;
    g_set_error(error, LAB_ERROR, LAB_ERROR_FILE, "%s: %s", name, cause->message);
    return FALSE;
}
