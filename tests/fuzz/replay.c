/* Gives each target the cases that are kept for it, whole and cut short at every byte. */
#include "targets.h"

static void test_cases(gconstpointer data)
{
    const LabFuzzTarget *target = data;
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "cases", target->name, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    g_assert_nonnull(folder);
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        g_autofree char *text = NULL;
        gsize length = 0;

        g_test_message("%s", file);
        g_assert_true(g_file_get_contents(file, &text, &length, NULL));
        for (; length > 0; length--) {
            g_autofree char *exact = g_memdup2(text, length); /* so that ASan sees its end */
            target->try_text(exact, length);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const LabFuzzTarget *target = lab_fuzz_targets; target->name; target++) {
        g_autofree char *path = g_strconcat("/fuzz-cases/", target->name, NULL);
        g_test_add_data_func(path, target, test_cases);
    }
    return g_test_run();
}
