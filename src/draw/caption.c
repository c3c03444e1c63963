#include "draw/caption.h"

#include "core/i18n.h"
#include "core/verdict.h"

enum {
    LONGEST_NAME = 120 /* bytes */
};

/* Letters and digits of any script, in words joined by hyphens. */
static char *file_name_from(const char *text)
{
    GString *name = g_string_new(NULL);
    gboolean parted = FALSE;
    for (const char *at = text; *at && name->len < LONGEST_NAME; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const gboolean kept = g_unichar_isalnum(letter) || g_unichar_ismark(letter);
        if (kept && parted && name->len > 0)
            g_string_append_c(name, '-');
        if (kept)
            g_string_append_unichar(name, g_unichar_tolower(letter));
        parted = !kept;
    }
    return g_string_free(name, FALSE);
}

LabCaption *lab_caption_new(const char *title, const char *name)
{
    LabCaption *caption = g_new(LabCaption, 1);
    *caption = (LabCaption){
        .title = g_strdup(title), .facts = g_string_new(NULL), .name = file_name_from(name)};
    return caption;
}

void lab_caption_free(LabCaption *caption)
{
    g_free(caption->title);
    g_free(caption->subject);
    g_free(caption->note);
    g_string_free(caption->facts, TRUE);
    g_free(caption->name);
    g_free(caption);
}

void lab_caption_add_fact(LabCaption *caption, const char *name, const char *value)
{
    if (caption->facts->len > 0)
        g_string_append(caption->facts, " · ");
    if (value)
        g_string_append_printf(caption->facts, _("%s: %s"), name, value);
    else
        g_string_append(caption->facts, name);
}

void lab_caption_take_note(LabCaption *caption, char *sentence)
{
    if (!sentence)
        return;
    g_autofree char *earlier = caption->note;
    caption->note = earlier ? g_strjoin("\n", earlier, sentence, NULL) : g_strdup(sentence);
    g_free(sentence);
}

static void add_settings(LabCaption *caption, const LabSettings *settings)
{
    for (guint i = 0; i < settings->length; i++) {
        const LabSetting *setting = &settings->table[i];
        const LabValue *value = &settings->values[i];
        const gboolean is_switch = setting->type == &lab_type_switch;
        g_autofree char *text =
            setting->show ? setting->show(settings) : lab_setting_spell(setting, value);
        if (lab_settings_apply(settings, i) && !lab_value_is_blank(value) &&
            (!is_switch || value->whole))
            lab_caption_add_fact(caption, _(setting->label), is_switch ? NULL : text);
    }
}

static LabCaption *begin(const LabModel *model, const char *view)
{
    g_autofree char *title = g_strdup_printf(_("%s: %s"), _(model->experiment->title), view);
    LabCaption *caption = lab_caption_new(title, title);
    caption->subject = g_strdup(model->description);
    return caption;
}

LabCaption *lab_caption_of_model(const LabModel *model, const char *view)
{
    return lab_caption_of_run(model, view, 0, 0);
}

void lab_caption_add_seed(LabCaption *caption, guint32 seed)
{
    g_autofree char *name = caption->name;
    caption->name = g_strdup_printf("%s-%u", name, seed);
    lab_caption_add_fact(caption, _("Seed"), lab_text("%u", seed).text);
}

LabCaption *lab_caption_of_run(const LabModel *model, const char *view, guint64 trials,
                               guint32 seed)
{
    LabCaption *caption = begin(model, view);
    if (!model->is_secret)
        add_settings(caption, model->settings);
    if (trials > 0) {
        lab_caption_add_fact(caption, _(model->experiment->trials_title),
                             lab_format_whole((gint64)trials).text);
        lab_caption_add_seed(caption, seed);
    }
    return caption;
}

LabCaption *lab_caption_of_report(const LabReport *report, const char *view)
{
    LabCaption *caption = lab_caption_of_run(
        report->model, view, lab_report_is_real(report) ? 0 : report->tally->trials, report->seed);
    if (lab_report_is_real(report))
        lab_caption_add_fact(caption, _("Real results"),
                             lab_format_whole((gint64)report->tally->trials).text);
    if (report->event.chosen)
        lab_caption_take_note(caption, lab_report_describe_event(report, report->event, " · "));
    return caption;
}
