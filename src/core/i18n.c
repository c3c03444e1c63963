#include "core/i18n.h"

#include "config.h"
#include "core/places.h"

#include <locale.h>

void lab_i18n_init(void)
{
    g_autofree char *folder = lab_find_place("po", LAB_LOCALE_DIR);

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
