#include "core/groups.h"

#include "core/error.h"
#include "core/i18n.h"

#include <string.h>

enum {
    NAME_CHARACTERS = 60
};

char *lab_group_tidy_name(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name ? name : "", -1);
    GString *tidy = g_string_new(NULL);
    const char *at = g_strstrip(valid);
    for (int i = 0; *at && i < NAME_CHARACTERS; i++, at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(tidy, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_strstrip(g_string_free(tidy, FALSE));
}

LabGroup *lab_group_new(const char *name, LabTally *tally)
{
    LabGroup *group = g_atomic_rc_box_new(LabGroup);
    *group = (LabGroup){lab_group_tidy_name(name), tally};
    return group;
}

static void clear_group(gpointer data)
{
    LabGroup *group = data;
    g_free(group->name);
    g_free(group->tally);
}

void lab_group_unref(gpointer group)
{
    g_atomic_rc_box_release_full(group, clear_group);
}

LabGroups *lab_groups_new(void)
{
    return g_ptr_array_new_with_free_func(lab_group_unref);
}

static void append_all(LabGroups *groups, const LabGroups *more)
{
    for (guint i = 0; i < more->len; i++)
        g_ptr_array_add(groups, g_atomic_rc_box_acquire(lab_groups_at(more, i)));
}

LabGroups *lab_groups_copy(const LabGroups *groups)
{
    LabGroups *copy = lab_groups_new();
    append_all(copy, groups);
    return copy;
}

char *lab_groups_title(const LabGroups *groups, guint index)
{
    const char *name = index < groups->len ? lab_groups_at(groups, index)->name : "";
    return *name ? g_strdup(name) : g_strdup_printf(_("Group %u"), index + 1);
}

guint64 lab_groups_trials(const LabGroups *groups)
{
    guint64 trials = 0;
    for (guint i = 0; i < groups->len; i++)
        trials += lab_groups_at(groups, i)->tally->trials;
    return trials;
}

LabTally *lab_groups_pool(const LabGroups *groups, guint n_outcomes)
{
    LabTally *pooled = lab_tally_new(n_outcomes);
    for (guint i = 0; i < groups->len; i++)
        lab_tally_add(pooled, lab_groups_at(groups, i)->tally);
    return pooled;
}

gboolean lab_groups_check_size(gsize n_groups, guint64 trials, GError **error)
{
    if (n_groups > LAB_MOST_GROUPS)
        return lab_refuse(error, _("There are too many groups. The limit is %s."),
                          lab_format_whole(LAB_MOST_GROUPS).text);
    if (trials > (guint64)LAB_MOST_TRIALS)
        return lab_refuse(error, _("There are too many results. The limit is %s in all."),
                          lab_format_whole(LAB_MOST_TRIALS).text);
    return TRUE;
}

gboolean lab_groups_extend(LabGroups *groups, const LabGroups *more, GError **error)
{
    if (!lab_groups_check_size(groups->len + more->len,
                               lab_groups_trials(groups) + lab_groups_trials(more), error))
        return FALSE;
    append_all(groups, more);
    return TRUE;
}

gboolean lab_models_share_outcomes(const LabModel *one, const LabModel *other)
{
    if (one->n_outcomes != other->n_outcomes || one->n_named != other->n_named ||
        one->is_open_ended != other->is_open_ended ||
        memcmp(one->values, other->values, one->n_outcomes * sizeof *one->values) != 0)
        return FALSE;
    for (guint i = 0; i < one->n_named; i++)
        if (!g_str_equal(one->names[i], other->names[i]))
            return FALSE;
    return TRUE;
}
