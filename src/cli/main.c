#include "cli/command.h"
#include "core/error.h"
#include "core/i18n.h"
#include "core/marks.h"
#include "core/version.h"
#include "experiments/list.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

static void print_usage(FILE *out)
{
    fprintf(out, "%s\n\n%s\n", _("Usage: chancelab-cli COMMAND [OPTION...]"), _("Commands:"));
    fprintf(out, "  %-12s%s\n", "board", _(lab_board_summary));
    for (guint i = 0; lab_scenes[i]; i++)
        fprintf(out, "  %-12s%s\n", lab_scenes[i]->experiment->id,
                _(lab_scenes[i]->experiment->question));
    fprintf(out, "  %-12s%s\n", "quiz", _(lab_quiz_summary));
    fprintf(out, "  %-12s%s\n", "run", _(lab_run_summary));
    fprintf(out, "\n%s\n", _("“chancelab-cli COMMAND --help” lists a command's options."));
}

static int run_command(char **arguments, GError **error)
{
    const char *name = arguments[0];
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, name)) {
        print_usage(stdout);
        return LAB_EXIT_DONE;
    }
    if (g_str_equal(name, "--version")) {
        lab_print_version("chancelab-cli");
        return LAB_EXIT_DONE;
    }

    g_autofree char *excerpt = lab_excerpt(name, -1);
    g_autofree char *program = g_strconcat("chancelab-cli ", excerpt, NULL);
    const LabScene *scene = lab_find_scene(name);
    g_set_prgname(program);
    if (scene)
        return lab_experiment_command(scene->experiment, arguments, error);
    if (g_str_equal(name, "board"))
        return lab_board_command(arguments, error);
    if (g_str_equal(name, "quiz"))
        return lab_quiz_command(arguments, error);
    if (g_str_equal(name, "run"))
        return lab_run_command(arguments, error);
    lab_refuse(error, _("There is no command “%s”. “chancelab-cli --help” lists them."), excerpt);
    return LAB_EXIT_USAGE;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    lab_i18n_init();
    lab_marks_show_locale();
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size must fail the save, not end the program */
    if (argc < 2) {
        print_usage(stderr);
        return LAB_EXIT_USAGE;
    }

    const int status = run_command(argv + 1, &error);
    if (!error && (fflush(stdout) != 0 || ferror(stdout)))
        g_set_error(&error, LAB_ERROR, LAB_ERROR_FILE, _("Cannot write the results. %s"),
                    g_strerror(errno));
    if (!error)
        return status;
    lab_say("chancelab-cli: %s", error->message);
    return g_error_matches(error, LAB_ERROR, LAB_ERROR_FILE) ? LAB_EXIT_FILE : LAB_EXIT_USAGE;
}
