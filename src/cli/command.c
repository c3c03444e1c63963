#include "cli/command.h"

#include "core/i18n.h"
#include "core/replace.h"

#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t interrupted;

static void on_interrupt(int signal_number G_GNUC_UNUSED)
{
    interrupted = TRUE;
}

void lab_catch_interrupt(gboolean ends_waiting)
{
    const struct sigaction catch_once = {.sa_handler = on_interrupt,
                                         .sa_flags =
                                             (int)(SA_RESETHAND | (ends_waiting ? 0 : SA_RESTART))};
    sigaction(SIGINT, &catch_once, NULL);
}

gboolean lab_interrupted(void)
{
    return interrupted;
}

gboolean lab_write(GString *text)
{
    fwrite(text->str, 1, text->len, stdout);
    g_string_truncate(text, 0);
    return !ferror(stdout);
}

gboolean lab_write_file(const char *path, GBytes *contents, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *name = g_filename_display_name(path);
    if (lab_file_replace(file, contents, error))
        return TRUE;
    g_prefix_error(error, _("Cannot write %s. "), name);
    return FALSE;
}

void lab_write_json(json_t *value)
{
    json_dumpf(value, stdout, 0);
    fputc('\n', stdout);
    json_decref(value);
}

void lab_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", line);
}

void lab_say_seed(guint32 seed)
{
    lab_say("%s = %u", _("Seed"), seed);
}
