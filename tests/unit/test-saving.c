#include "board/random.h"
#include "board/source.h"
#include "board/writer.h"
#include "core/replace.h"
#include "support.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NOBODY = 65534
};

#define assert_holds(name, expected)                                                               \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *held = NULL;                                                              \
        g_assert_true(g_file_get_contents(name, &held, NULL, NULL));                               \
        g_assert_cmpstr(held, ==, expected);                                                       \
    }                                                                                              \
    G_STMT_END

static void put(const char *name, const char *text)
{
    g_assert_true(g_file_set_contents(name, text, -1, NULL));
}

/* Each test runs in a folder of its own that holds "old". */
static void enter_folder(char **folder, gconstpointer unused G_GNUC_UNUSED)
{
    *folder = g_dir_make_tmp(NULL, NULL);
    g_assert_cmpint(g_chdir(*folder), ==, 0);
    g_assert_cmpint(g_chmod(".", 0777), ==, 0);
    put("old", "old text");
}

static void leave_folder(char **folder, gconstpointer unused G_GNUC_UNUSED)
{
    g_autoptr(GDir) listing = g_dir_open(".", 0, NULL);
    g_chmod(".", 0700);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_assert_false(g_str_has_prefix(name, ".")); /* a draft that was left behind */
        g_remove(name);
    }
    g_assert_cmpint(g_chdir("/"), ==, 0);
    g_assert_cmpint(g_rmdir(*folder), ==, 0);
    g_free(*folder);
}

/* Returns the message, or NULL. */
static char *save(const char *name)
{
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), name);
    g_autoptr(GBytes) text = g_bytes_new_static("the new text", 12);
    g_autoptr(GError) error = NULL;
    return lab_file_replace(file, text, &error) ? NULL : g_strdup(error->message);
}

static void assert_refused(const char *name, const char *cause)
{
    g_autofree char *message = save(name);
    lab_assert_contains(message, cause);
    assert_holds("old", "old text");
}

static void test_links_and_permissions_stay(void)
{
    GStatBuf status;
    g_assert_cmpint(g_chmod("old", 0604), ==, 0);
    g_assert_cmpint(symlink("old", "link") | symlink("link", "outer") | symlink("absent", "loose"),
                    ==, 0);
    g_assert_null(save("outer"));
    g_assert_null(save("loose"));
    assert_holds("old", "the new text");
    assert_holds("absent", "the new text");
    g_assert_true(g_file_test("outer", G_FILE_TEST_IS_SYMLINK));
    g_assert_true(g_file_test("link", G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpint(g_stat("old", &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0604);
}

static void test_a_failed_write_keeps_the_file(void)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    g_assert_cmpint(symlink("old", "link") | link("old", "twin"), ==, 0);

    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    g_autofree char *plain = save("old");
    g_autofree char *linked = save("link");
    g_autofree char *fresh = save("fresh");
    setrlimit(RLIMIT_FSIZE, &usual);
    g_assert_true(plain && linked && fresh);
    assert_holds("old", "old text");
    g_assert_false(g_file_test("fresh", G_FILE_TEST_EXISTS));
}

static void test_read_only_places(void)
{
    const uid_t user = geteuid();
    g_assert_cmpint(g_chmod("old", 0444), ==, 0);
    assert_refused("old", "The file is read-only.");

    g_assert_cmpint(g_chmod("old", 0666) | g_chmod(".", 0555), ==, 0);
    if (user == 0 && seteuid(NOBODY) != 0) {
        g_test_skip("no folder is read-only for root");
        return;
    }
    assert_refused("old", "The folder is read-only.");
    g_assert_cmpint(seteuid(user), ==, 0);
}

static void test_other_things_are_not_replaced(void)
{
    g_assert_cmpint(mkfifo("pipe", 0600) | symlink("loop", "loop"), ==, 0);
    assert_refused("pipe", "not an ordinary file");
    assert_refused("loop", g_strerror(ELOOP));
    assert_refused("nowhere/new", g_strerror(ENOENT));
}

static LabBoardSource *load(const char *name, const char *text)
{
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), name);
    g_autofree char *notice = NULL;
    LabBoardSource *source = lab_board_source_new(name, file);
    put(name, text);
    g_autoptr(LabBoard) board = lab_board_source_load(source, &notice, NULL);
    g_assert_nonnull(board);
    return source;
}

static void test_extras(void)
{
    static const struct {
        const char *name, *text;
        LabExtras extras;
        const char *suggested;
    } cases[] = {
        {"a.txt", "2 2\n0 0\n0 1\n", 0, "a.txt"},
        {"a",
         "\xEF\xBB\xBF"
         "00\r\n01\r\n",
         0, "a.txt"},
        {"a.txt", "Mine, by Ann\n2 2\n0 0\n0 1\n", LAB_EXTRA_TITLE, "a-edited.txt"},
        {"a.txt", "# first\n2 2\n0 0\n0 1\n", LAB_EXTRA_COMMENTS, "a-edited.txt"},
        {"a.txt", "2 2\n0 0 # amid\n0 1\n", LAB_EXTRA_COMMENTS, "a-edited.txt"},
        {"a.txt", "2 2\n0 0\n0 1\n\n# last", LAB_EXTRA_COMMENTS, "a-edited.txt"},
        {"a.txt", "00\n01\n# last", LAB_EXTRA_COMMENTS, "a-edited.txt"},
        {"a.txt", "2 2\n0 0\n0 1\n7", LAB_EXTRA_NUMBERS, "a-edited.txt"},
        {"a.txt", "2 3\n0 0\n0 1\n0 0", LAB_EXTRA_LINES, "a-edited.txt"},
        {"a.dat", "2;2\n0;0\n0;1\n", LAB_EXTRA_SPREADSHEET, "a.txt"},
        {"a.CSV", "0\n1\n0\n", LAB_EXTRA_SPREADSHEET, "a.txt"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LabBoardSource) source = load(cases[i].name, cases[i].text);
        g_autofree char *words = lab_board_source_describe_extras(source);
        g_autofree char *suggested = lab_board_source_suggest_name(source);
        g_assert_cmpint(source->extras, ==, cases[i].extras);
        g_assert_cmpint(words != NULL, ==, cases[i].extras != 0);
        g_assert_cmpstr(suggested, ==, cases[i].suggested);
    }
}

static void test_a_change_elsewhere_is_seen(void)
{
    g_autoptr(LabBoardSource) source = load("a", "1 2\n0 1\n");
    put("a", "1 2\n0 1\n");
    g_assert_false(lab_board_source_has_changed(source));
    put("a", "1 2\n1 0\n");
    g_assert_true(lab_board_source_has_changed(source));
    g_remove("a");
    g_assert_false(lab_board_source_has_changed(source));
}

/* Sizes in 0s and 1s are those that could be taken for a row. */
static void test_what_is_written_reads_back(void)
{
    static const int sizes[] = {1, 2, 3, 4, 5, 10, 11, 100, 101, 1000};
    g_autoptr(LabBoard) small = lab_test_board("010/001");
    g_autoptr(GBytes) plain = lab_board_write(small);
    g_assert_cmpstr(g_bytes_get_data(plain, NULL), ==, "2 3\n0 1 0\n0 0 1\n");

    for (guint i = 0; i < G_N_ELEMENTS(sizes) * G_N_ELEMENTS(sizes); i++) {
        g_autoptr(LabBoard) board = lab_board_new_random(sizes[i / G_N_ELEMENTS(sizes)],
                                                         sizes[i % G_N_ELEMENTS(sizes)], 50, i);
        for (guint8 first = 0; first <= 1; first++) {
            g_autofree char *notice = NULL;
            LabExtras extras = 0;
            board->cells[0] = first;
            g_autoptr(GBytes) text = lab_board_write(board);
            g_autoptr(LabBoard) read = lab_board_parse(text, "b", &notice, &extras, NULL);
            g_assert_true(read && lab_board_equal(read, board) && !notice && !extras);
        }
    }
}

static void run(char **folder G_GNUC_UNUSED, gconstpointer test)
{
    (*(const GTestFunc *)test)();
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        GTestFunc test;
    } tests[] = {
        {"/saving/links-and-permissions-stay", test_links_and_permissions_stay},
        {"/saving/a-failed-write-keeps-the-file", test_a_failed_write_keeps_the_file},
        {"/saving/read-only-places", test_read_only_places},
        {"/saving/other-things-are-not-replaced", test_other_things_are_not_replaced},
        {"/saving/extras", test_extras},
        {"/saving/a-change-elsewhere-is-seen", test_a_change_elsewhere_is_seen},
        {"/saving/what-is-written-reads-back", test_what_is_written_reads_back},
    };
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, char *, &tests[i].test, enter_folder, run, leave_folder);
    return g_test_run();
}
