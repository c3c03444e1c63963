#include "core/places.h"

char *lab_find_place(const char *built, const char *installed)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : installed);
    g_autofree char *beside = g_build_filename(folder, built, NULL);

    return g_strdup(g_file_test(beside, G_FILE_TEST_IS_DIR) ? beside : installed);
}
