#include "core/i18n.h"

#include "config.h"

#include <locale.h>

void lab_i18n_init(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : LAB_LOCALE_DIR);
    g_autofree char *built = g_build_filename(folder, "po", NULL);

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE,
                   g_file_test(built, G_FILE_TEST_IS_DIR) ? built : LAB_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
