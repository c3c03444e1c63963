#include "quiz/worksheet.h"

#include "core/error.h"
#include "core/i18n.h"
#include "draw/export.h"
#include "quiz/sheet-layout.h"

#include <cairo-pdf.h>
#include <langinfo.h>
#include <math.h>

enum {
    MOST_QUESTIONS_IN_ALL = 20000,
    /* Once this many in a row have only repeated a sheet, there are taken to be no more. */
    QUESTIONS_TRIED_IN_VAIN = 20000,
};

const LabSetting lab_versions_setting = {
    .key = "versions",
    .label = N_("Versions"),
    .help = N_("How many different versions of the worksheet, each with a seed of its own"),
    .type = &lab_type_whole,
    .initial = "1",
    .lowest = 1,
    .highest = 200,
};

static void clear_sheet(gpointer sheet)
{
    g_array_unref(((LabSheet *)sheet)->questions);
}

static gboolean is_new(const GArray *sheets, const GArray *questions)
{
    for (guint i = 0; i < sheets->len; i++) {
        const GArray *earlier = g_array_index(sheets, LabSheet, i).questions;
        guint same = 0;
        while (same < questions->len &&
               lab_question_equal(&g_array_index(earlier, LabQuestion, same),
                                  &g_array_index(questions, LabQuestion, same)))
            same++;
        if (same == questions->len)
            return FALSE;
    }
    return TRUE;
}

static GArray *pick_sheets(const LabQuiz *quiz, guint32 seed, guint versions)
{
    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(LabSheet));
    g_array_set_clear_func(sheets, clear_sheet);
    for (guint in_vain = 0; sheets->len < versions && in_vain < QUESTIONS_TRIED_IN_VAIN; seed++) {
        LabSheet sheet = {versions > 1 ? sheets->len + 1 : 0, seed, lab_quiz_questions(quiz, seed)};
        if (is_new(sheets, sheet.questions)) {
            g_array_append_val(sheets, sheet);
            in_vain = 0;
        } else {
            clear_sheet(&sheet);
            in_vain += quiz->length;
        }
    }
    return sheets;
}

/* In points. The locale gives whole millimetres, in the place of a pointer. */
static double paper_side(nl_item side)
{
    const double inches = GPOINTER_TO_UINT(nl_langinfo(side)) / 25.4;
    const double half_inches = round(2 * inches) / 2;
    return 72 * (fabs(inches - half_inches) < 0.02 ? half_inches : inches);
}

static GBytes *render(const LabQuiz *quiz, const GArray *sheets, GError **error)
{
    const double width = paper_side(_NL_PAPER_WIDTH), height = paper_side(_NL_PAPER_HEIGHT);
    g_autoptr(GString) pdf = g_string_new(NULL);
    g_autofree char *description = lab_quiz_describe(quiz);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(lab_export_append, pdf, width, height);
    cairo_t *cr = cairo_create(surface);

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, _("Arithmetic"));
    lab_sheets_draw(cr, width, height, description, (const LabSheet *)sheets->data, sheets->len);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);

    if (status == CAIRO_STATUS_SUCCESS)
        return g_string_free_to_bytes(g_steal_pointer(&pdf));
    g_set_error(error, LAB_ERROR, LAB_ERROR_FILE, _("Cannot make the PDF: %s"),
                cairo_status_to_string(status));
    return NULL;
}

GBytes *lab_worksheet_new(const LabQuiz *quiz, guint32 seed, guint versions, GError **error)
{
    if (versions * quiz->length > MOST_QUESTIONS_IN_ALL) {
        lab_refuse(error, _("A worksheet holds at most %s questions in all its versions."),
                   lab_format_whole(MOST_QUESTIONS_IN_ALL).text);
        return NULL;
    }
    g_autoptr(GArray) sheets = pick_sheets(quiz, seed, versions);
    if (sheets->len < versions) {
        lab_refuse(
            error,
            ngettext("These settings give only %u version. Allow more numbers or more questions.",
                     "These settings give only %u different versions. Allow more numbers or more "
                     "questions.",
                     sheets->len),
            sheets->len);
        return NULL;
    }
    return render(quiz, sheets, error);
}
