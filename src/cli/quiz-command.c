#include "cli/command.h"
#include "core/error.h"
#include "core/i18n.h"
#include "core/input.h"
#include "quiz/round.h"
#include "quiz/worksheet.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

const char lab_quiz_summary[] = N_("Practise arithmetic, or print it as a worksheet.");

static const LabSetting worksheet_setting = {
    .key = "worksheet",
    .help = N_("Ask nothing, but write the questions and an answer key to this file"),
    .type = &(const LabSettingType){.placeholder = N_("FILE.pdf")},
};

/* The reply to what was just printed, or NULL at the end of the input or on Ctrl+C. */
static char *read_reply(void)
{
    enum {
        LONGEST = 200
    };
    g_autoptr(GString) line = g_string_new(NULL);
    int byte = EOF;
    if (fflush(stdout) != 0)
        return NULL;
    while (!lab_interrupted() && (byte = getchar()) != EOF && byte != '\n')
        if (line->len < LONGEST)
            g_string_append_c(line, byte ? (char)byte : '?');

    const gboolean ended = lab_interrupted() || (byte == EOF && line->len == 0);
    const gsize mark = lab_byte_order_mark_size(line->str, line->len);
    char *reply = ended ? NULL : g_strstrip(g_strdup(line->str + mark));
    /* Only a terminal shows the reply by itself. */
    if (ended || !isatty(STDIN_FILENO)) {
        g_autofree char *echo = lab_excerpt(ended ? "" : reply, -1);
        puts(echo);
    }
    return reply;
}

static gboolean ask_question(LabRound *round)
{
    const LabQuestion *question = lab_round_current(round);
    for (gint64 answer = 0;;) {
        printf(_("Question %u - What is %s?  Your answer? "), round->answers->len + 1,
               lab_question_spell(question, LAB_AS_TYPED).text);
        g_autofree char *reply = read_reply();
        g_autoptr(GError) slip = NULL;
        if (!reply)
            return FALSE;
        if (!lab_answer_parse(reply, &answer, &slip)) {
            puts(slip->message);
            continue;
        }
        g_autofree char *solved = lab_question_spell_solved(question, LAB_AS_TYPED);
        if (lab_round_answer(round, answer))
            fputs(_("That is correct!"), stdout);
        else
            printf(_("Sorry!  The correct answer is %s"), solved);
        putchar('\n');
        return TRUE;
    }
}

static gboolean wants_retry(guint missed)
{
    printf(ngettext("Try the %u missed question again? (y/n) ",
                    "Try the %u missed questions again? (y/n) ", missed),
           missed);
    g_autofree char *reply = read_reply();
    /* Translators: the letters with which a yes can begin. */
    return reply && *reply && strchr(_("yY"), *reply);
}

static int hold_quiz(const LabQuiz *quiz, guint32 seed)
{
    g_autoptr(LabRound) round = lab_round_new(lab_quiz_questions(quiz, seed));
    lab_catch_interrupt(TRUE);
    for (gboolean going = TRUE; going;) {
        while (lab_round_current(round) && ask_question(round))
            continue;
        g_autofree char *score = lab_round_describe_score(round);
        printf("\n%s\n", score);
        if (lab_round_current(round) || round->right == round->questions->len)
            break;

        g_autoptr(LabRound) finished = round;
        round = lab_round_new_retry(finished);
        going = wants_retry(round->questions->len);
    }
    return lab_interrupted() ? LAB_EXIT_INTERRUPTED : LAB_EXIT_DONE;
}

int lab_hold_quiz(const LabSettings *settings, guint32 seed)
{
    LabQuiz quiz;

    lab_quiz_init(&quiz, settings, NULL);
    return hold_quiz(&quiz, seed);
}

static int write_worksheet(const LabQuiz *quiz, guint32 seed, guint versions, const char *path,
                           GError **error)
{
    g_autoptr(GBytes) pdf = lab_worksheet_new(quiz, seed, versions, error);
    if (!pdf)
        return LAB_EXIT_USAGE;
    return lab_write_file(path, pdf, error) ? LAB_EXIT_DONE : LAB_EXIT_FILE;
}

static gboolean read_quiz(const LabOptions *options, LabQuiz *quiz, GError **error)
{
    g_autoptr(LabSettings) settings = lab_settings_new(lab_quiz_settings);
    if (!lab_options_read_table(options, settings, error))
        return FALSE;
    if (!lab_options_typed(options, &lab_quiz_settings[LAB_QUIZ_OPERATORS]))
        lab_quiz_assume_operations(settings);
    return lab_quiz_init(quiz, settings, error);
}

static gboolean check_worksheet(const LabOptions *options, GError **error)
{
    const char *path = lab_options_typed(options, &worksheet_setting);
    if (!path)
        return !lab_options_typed(options, &lab_versions_setting) ||
               lab_refuse(error, _("--versions needs --worksheet FILE.pdf."));
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, ".pdf") ||
           lab_refuse(error, _("--worksheet: The name of the file must end in .pdf."));
}

int lab_quiz_command(char **arguments, GError **error)
{
    g_autoptr(LabOptions) options = lab_options_new(_(lab_quiz_summary));
    gint64 seed = lab_fresh_seed(), versions = 1;
    LabQuiz quiz;

    lab_options_add_table(options, lab_quiz_settings);
    lab_options_add(options, &lab_seed_setting);
    lab_options_add(options, &worksheet_setting);
    lab_options_add(options, &lab_versions_setting);
    if (!lab_options_parse(options, arguments, error) || !read_quiz(options, &quiz, error) ||
        !lab_options_read_whole(options, &lab_seed_setting, &seed, error) ||
        !lab_options_read_whole(options, &lab_versions_setting, &versions, error) ||
        !check_worksheet(options, error))
        return LAB_EXIT_USAGE;

    const char *path = lab_options_typed(options, &worksheet_setting);
    if (!lab_options_typed(options, &lab_seed_setting))
        lab_say_seed((guint32)seed);
    return path ? write_worksheet(&quiz, (guint32)seed, (guint)versions, path, error)
                : hold_quiz(&quiz, (guint32)seed);
}
