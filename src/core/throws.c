#include "core/throws.h"

enum {
    MOST_STEPS = 500
};

struct LabThrows {
    GPtrArray *states; /* of LabGroups, oldest first */
    guint now;
    LabGroups *saved; /* may be NULL */
    LabTally *pooled;
};

LabThrows *lab_throws_new(guint n_outcomes)
{
    LabThrows *throws = g_new0(LabThrows, 1);
    throws->states = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    throws->pooled = lab_tally_new(n_outcomes);
    g_ptr_array_add(throws->states, lab_groups_new());
    return throws;
}

void lab_throws_free(LabThrows *throws)
{
    g_ptr_array_unref(throws->states);
    g_clear_pointer(&throws->saved, g_ptr_array_unref);
    g_free(throws->pooled);
    g_free(throws);
}

LabGroups *lab_throws_groups(const LabThrows *throws)
{
    return throws->states->pdata[throws->now];
}

const LabTally *lab_throws_pooled(const LabThrows *throws)
{
    return throws->pooled;
}

guint64 lab_throws_count(const LabThrows *throws, guint group, guint outcome)
{
    const LabGroups *groups = lab_throws_groups(throws);
    return group < groups->len ? lab_groups_at(groups, group)->tally->counts[outcome] : 0;
}

static void go_to(LabThrows *throws, guint state)
{
    g_autoptr(LabTally) before = throws->pooled;
    throws->now = state;
    throws->pooled = lab_groups_pool(lab_throws_groups(throws), before->n_outcomes);
}

/* Takes the list. */
static void step_to(LabThrows *throws, LabGroups *groups)
{
    g_ptr_array_set_size(throws->states, (int)throws->now + 1);
    if (throws->states->len > MOST_STEPS)
        g_ptr_array_remove_index(throws->states, 0);
    g_ptr_array_add(throws->states, groups);
    go_to(throws, throws->states->len - 1);
}

/* A copy of the list, long enough to hold this group. */
static LabGroups *reaching(const LabThrows *throws, guint group)
{
    LabGroups *groups = lab_groups_copy(lab_throws_groups(throws));
    while (groups->len <= group)
        g_ptr_array_add(groups, lab_group_new(NULL, lab_tally_new(throws->pooled->n_outcomes)));
    return groups;
}

/* Puts a group of the list's own in place of a shared one. */
static LabGroup *renew(LabGroups *groups, guint index, const char *name)
{
    LabGroup *shared = lab_groups_at(groups, index);
    groups->pdata[index] = lab_group_new(name ? name : shared->name, lab_tally_copy(shared->tally));
    lab_group_unref(shared);
    return groups->pdata[index];
}

gboolean lab_throws_set_count(LabThrows *throws, guint group, guint outcome, guint64 count,
                              GError **error)
{
    const guint64 before = lab_throws_count(throws, group, outcome);
    if (count == before)
        return TRUE;
    if (!lab_groups_check_size(group + 1, throws->pooled->trials - before + count, error))
        return FALSE;

    LabGroups *groups = reaching(throws, group);
    LabTally *tally = renew(groups, group, NULL)->tally;
    tally->trials += count - before;
    tally->counts[outcome] = count;
    step_to(throws, groups);
    return TRUE;
}

gboolean lab_throws_rename(LabThrows *throws, guint group, const char *name, GError **error)
{
    const LabGroups *present = lab_throws_groups(throws);
    if (group < present->len && g_str_equal(lab_groups_at(present, group)->name, name))
        return TRUE;
    if (!lab_groups_check_size(group + 1, 0, error))
        return FALSE;

    LabGroups *groups = reaching(throws, group);
    renew(groups, group, name);
    step_to(throws, groups);
    return TRUE;
}

void lab_throws_remove(LabThrows *throws, guint group)
{
    if (group >= lab_throws_groups(throws)->len)
        return;
    LabGroups *groups = reaching(throws, group);
    g_ptr_array_remove_index(groups, group);
    step_to(throws, groups);
}

void lab_throws_replace(LabThrows *throws, const LabGroups *groups)
{
    if (groups->len > 0 || lab_throws_groups(throws)->len > 0)
        step_to(throws, lab_groups_copy(groups));
}

static gboolean is_blank(const LabGroup *group)
{
    return !*group->name && group->tally->trials == 0;
}

gboolean lab_throws_append(LabThrows *throws, const LabGroups *more, GError **error)
{
    g_autoptr(LabGroups) groups = lab_groups_copy(lab_throws_groups(throws));
    while (groups->len > 0 && is_blank(lab_groups_at(groups, groups->len - 1)))
        g_ptr_array_remove_index(groups, groups->len - 1);
    if (!lab_groups_extend(groups, more, error))
        return FALSE;
    step_to(throws, g_steal_pointer(&groups));
    return TRUE;
}

gboolean lab_throws_can_undo(const LabThrows *throws)
{
    return throws->now > 0;
}

gboolean lab_throws_can_redo(const LabThrows *throws)
{
    return throws->now + 1 < throws->states->len;
}

void lab_throws_undo(LabThrows *throws)
{
    if (lab_throws_can_undo(throws))
        go_to(throws, throws->now - 1);
}

void lab_throws_redo(LabThrows *throws)
{
    if (lab_throws_can_redo(throws))
        go_to(throws, throws->now + 1);
}

void lab_throws_mark_saved(LabThrows *throws)
{
    g_clear_pointer(&throws->saved, g_ptr_array_unref);
    throws->saved = g_ptr_array_ref(lab_throws_groups(throws));
}

gboolean lab_throws_are_unsaved(const LabThrows *throws)
{
    return throws->pooled->trials > 0 && throws->saved != lab_throws_groups(throws);
}
