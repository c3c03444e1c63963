/* GLib's own ways will not do. g_file_replace() truncates the file in place when it has a second
 * name or its folder is read-only, so a full disk destroys it. g_file_set_contents() replaces a
 * link, a device or a read-only file, and forgets permissions. */
#include "core/replace.h"

#include "core/error.h"
#include "core/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

enum {
    MOST_LINKS = 40
};

static gboolean fail(GError **error, const char *cause)
{
    g_set_error_literal(error, LAB_ERROR, LAB_ERROR_FILE, cause);
    return FALSE;
}

static gboolean fail_with(GError **error, int code)
{
    g_autofree char *cause = g_strconcat(g_strerror(code), ".", NULL);
    return fail(error, code == ENOSPC                    ? _("The disk is full.")
                       : code == EROFS || code == EACCES ? _("The folder is read-only.")
                                                         : cause);
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *start)
{
    char *path = g_strdup(start), *link = NULL;
    for (int i = 0; i < MOST_LINKS && (link = g_file_read_link(path, NULL)); i++) {
        g_autofree char *folder = g_path_get_dirname(path);
        g_free(path);
        path = g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
        g_free(link);
    }
    return path;
}

/* As far as the user and the file system allow: a memory stick has no owners. */
static void copy_permissions(const char *from, const char *to, gid_t group)
{
    g_autoptr(GFile) source = g_file_new_for_path(from);
    g_autoptr(GFile) target = g_file_new_for_path(to);
    const int ignored G_GNUC_UNUSED = chown(to, (uid_t)-1, group);
    g_file_copy_attributes(source, target, G_FILE_COPY_ALL_METADATA, NULL, NULL);
}

/* Returns errno, or 0. */
static int write_all(int descriptor, GBytes *contents)
{
    gsize left = 0;
    const char *at = g_bytes_get_data(contents, &left);
    int code = 0;
    while (left > 0 && code == 0) {
        const gssize written = write(descriptor, at, left);
        code = written < 0 && errno != EINTR ? errno : 0;
        at += MAX(written, 0);
        left -= (gsize)MAX(written, 0);
    }
    return code;
}

static int write_and_close(int descriptor, LabNextPiece next, gpointer data,
                           GCancellable *cancellable)
{
    int code = 0;
    while (code == 0 && !g_cancellable_is_cancelled(cancellable)) {
        g_autoptr(GBytes) piece = next(data);
        code = piece ? write_all(descriptor, piece) : g_fsync(descriptor) != 0 ? errno : 0;
        if (!piece)
            break;
    }
    code = close(descriptor) != 0 && code == 0 ? errno : code;
    return g_cancellable_is_cancelled(cancellable) ? ECANCELED : code;
}

gboolean lab_file_replace_in_pieces(GFile *file, LabNextPiece next, gpointer data,
                                    GCancellable *cancellable, GError **error)
{
    if (!g_file_peek_path(file))
        return fail(error, _("That place is not a folder on this computer."));

    g_autofree char *path = follow_links(g_file_peek_path(file));
    GStatBuf old;
    const gboolean exists = g_stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return fail_with(error, errno);
    if (exists && !S_ISREG(old.st_mode))
        return fail(error, _("It is not an ordinary file."));
    if (exists && (!(old.st_mode & 0222) || faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) != 0))
        return fail(error, _("The file is read-only."));

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *draft = g_build_filename(folder, ".chancelab-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, exists ? 0600 : 0666);
    if (descriptor < 0)
        return fail_with(error, errno);
    if (exists)
        copy_permissions(path, draft, old.st_gid);

    int code = write_and_close(descriptor, next, data, cancellable);
    if (code == 0 && g_rename(draft, path) != 0)
        code = errno;
    if (code != 0)
        g_unlink(draft);
    return code == 0 ||
           (!g_cancellable_set_error_if_cancelled(cancellable, error) && fail_with(error, code));
}

static GBytes *take_whole(gpointer place)
{
    return g_steal_pointer((GBytes **)place);
}

gboolean lab_file_replace(GFile *file, GBytes *contents, GError **error)
{
    g_autoptr(GBytes) whole = g_bytes_ref(contents);
    return lab_file_replace_in_pieces(file, take_whole, &whole, NULL, error);
}
