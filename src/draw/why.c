#include "draw/why.h"

#include "core/i18n.h"

#include <string.h>

static void draw(LabFigure *figure, LabCanvas *canvas)
{
    const LabWhy *why = (LabWhy *)figure;
    if (!why->report->theory_hidden)
        why->scene->draw_why(why->report, why->latest, canvas);
}

/* The picture is the law in another form, so a report without its law has none to hand out. */
static LabCaption *write_caption(const LabFigure *figure)
{
    const LabWhy *why = (const LabWhy *)figure;
    if (!why->report || !why->report->law || !lab_why_has_picture(why->scene, why->report->model))
        return NULL;

    LabCaption *caption = lab_caption_of_report(why->report, _("Why"));
    g_autofree char *words = why->scene->explain(why->report);
    lab_caption_take_note(caption, g_strndup(words, strcspn(words, "\n")));
    return caption;
}

void lab_why_init(LabWhy *why, const LabScene *scene)
{
    *why = (LabWhy){.figure = {.draw = draw, .caption = write_caption, .lit_part = LAB_NO_PART},
                    .scene = scene};
}

void lab_why_clear(LabWhy *why)
{
    g_clear_pointer(&why->report, lab_report_unref);
    g_clear_pointer(&why->latest, g_array_unref);
}

void lab_why_set_report(LabWhy *why, LabReport *report, LabRecords *latest)
{
    g_autoptr(LabRecords) earlier G_GNUC_UNUSED = why->latest;
    why->latest = g_array_ref(latest);
    lab_report_hold(&why->report, report);
}

gboolean lab_why_has_picture(const LabScene *scene, const LabModel *model)
{
    return scene->draw_why && (!scene->can_draw_why || scene->can_draw_why(model));
}
