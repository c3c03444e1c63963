#include "cli/observed-files.h"

#include "cli/command.h"
#include "core/input.h"
#include "core/observed.h"

LabGroups *lab_read_observed_files(char **paths, const LabModel *model, const LabLaw *law,
                                   GError **error)
{
    g_autoptr(LabGroups) groups = lab_groups_new();
    g_autoptr(GString) notices = g_string_new(NULL);
    for (char **path = paths; *path; path++) {
        g_autofree char *name = NULL;
        g_autoptr(GError) cause = NULL;
        g_autoptr(GInputStream) stream = lab_open_path(*path, &name, &cause);
        if (!stream)
            return lab_fail_to_read(name, cause, error);
        if (!lab_observed_read(stream, name, model, law, groups, notices, error))
            return NULL;
    }
    if (notices->len > 0)
        lab_say("%s", g_strchomp(notices->str));
    return g_steal_pointer(&groups);
}
