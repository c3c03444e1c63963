#include "quiz/sheet-layout.h"

#include "core/i18n.h"
#include "draw/canvas.h"
#include "quiz/question.h"

#include <math.h>
#include <string.h>

/* In points. */
#define MARGIN 50.0
#define HEADING 52.0
#define NAME_LINE 50.0
#define QUESTION_SIZE 14.0
#define LARGE_QUESTION_SIZE 18.0
#define TIGHTEST_ROW 31.0 /* room for handwriting */
#define LOOSEST_ROW 80.0
#define KEY_SIZE 10.0
#define KEY_ROW 17.0
#define KEY_TITLE 34.0

/* The widths of one question's parts, and how many stand side by side. */
typedef struct {
    double size;
    double number, sum, answer;
    guint columns;
    double row_height;
    gboolean solved;
} Grid;

typedef struct {
    LabCanvas canvas;
    const char *description;
    double width, bottom; /* of the part within the margins */
    double y;
} Page;

static LabTextStyle style_of(const Page *page, double size, gboolean bold, double align_x)
{
    return (LabTextStyle){size, bold, page->canvas.look.palette->ink, align_x, 1};
}

static void widen(Page *page, double *width, double size, const char *text)
{
    const LabTextStyle style = style_of(page, size, FALSE, 0);
    *width = fmax(*width, lab_canvas_measure(&page->canvas, &style, text).width);
}

static LabText spell_sum(const LabQuestion *question)
{
    return lab_text("%s =", lab_question_spell(question, LAB_AS_PRINTED).text);
}

static LabText spell_answer(const LabQuestion *question)
{
    return lab_spell_number(lab_question_answer(question), LAB_AS_PRINTED);
}

static Grid plan_grid(Page *page, const LabSheet *sheet, double size, gboolean solved)
{
    Grid grid = {.size = size, .row_height = KEY_ROW, .solved = solved};
    LabText longest_sum = {""}, longest_answer = {""};
    for (guint i = 0; i < sheet->questions->len; i++) {
        const LabQuestion *question = &g_array_index(sheet->questions, LabQuestion, i);
        const LabText sum = spell_sum(question), answer = spell_answer(question);
        longest_sum = strlen(sum.text) > strlen(longest_sum.text) ? sum : longest_sum;
        longest_answer =
            strlen(answer.text) > strlen(longest_answer.text) ? answer : longest_answer;
    }
    widen(page, &grid.number, 0.7 * grid.size, lab_text("(%u)", sheet->questions->len).text);
    widen(page, &grid.sum, grid.size, longest_sum.text);
    widen(page, &grid.answer, grid.size, longest_answer.text);
    grid.sum += 1.1 * grid.size;
    grid.answer = solved ? 1.15 * grid.answer
                         : fmin(fmax(1.5 * grid.answer, 3.5 * grid.size),
                                page->width - grid.number - grid.sum - grid.size);
    grid.columns =
        (guint)fmax(1, page->width / (grid.number + grid.sum + grid.answer + 1.5 * grid.size));
    return grid;
}

static void rule(Page *page, double from, double to, double y)
{
    lab_canvas_line(&page->canvas, from, y, to, y);
    lab_canvas_stroke(&page->canvas, page->canvas.look.palette->muted, 1, 0.6);
}

static void draw_question(Page *page, const Grid *grid, const LabSheet *sheet, guint index,
                          double x, double y)
{
    const LabQuestion *question = &g_array_index(sheet->questions, LabQuestion, index);
    const LabTextStyle number = style_of(page, 0.7 * grid->size, FALSE, 1);
    const LabTextStyle sum = style_of(page, grid->size, FALSE, 1),
                       answer = style_of(page, grid->size, TRUE, 0);
    const double answer_x = x + grid->number + grid->sum + 0.45 * grid->size;
    lab_canvas_text(&page->canvas, &number, x + grid->number, y - 0.1 * grid->size,
                    lab_text("(%u)", index + 1).text);
    lab_canvas_text(&page->canvas, &sum, x + grid->number + grid->sum, y, spell_sum(question).text);
    if (grid->solved)
        lab_canvas_text(&page->canvas, &answer, answer_x, y, spell_answer(question).text);
    else
        rule(page, answer_x, answer_x + grid->answer, y);
}

/* Fills columns downwards with as many as fit on the page, and returns the next question. */
static guint draw_questions(Page *page, const Grid *grid, const LabSheet *sheet, guint first)
{
    const guint room = (guint)fmax(1, (page->bottom - page->y) / grid->row_height + 1e-6);
    const guint count = MIN(sheet->questions->len - first, room * grid->columns);
    const guint rows = (count + grid->columns - 1) / grid->columns;
    for (guint i = 0; i < count; i++) {
        const guint column = i / rows;
        draw_question(page, grid, sheet, first + i, MARGIN + column * page->width / grid->columns,
                      page->y + (i % rows + 1) * grid->row_height);
    }
    page->y += rows * grid->row_height;
    return first + count;
}

static LabText mark_of(const LabSheet *sheet)
{
    return sheet->version > 0 ? lab_text(_("Version %u · Seed %u"), sheet->version, sheet->seed)
                              : lab_text(_("Seed %u"), sheet->seed);
}

static void draw_heading(Page *page, const char *title, const char *mark)
{
    const LabTextStyle large = style_of(page, 20, TRUE, 0), right = style_of(page, 11, FALSE, 1),
                       small = style_of(page, 9, FALSE, 0);
    lab_canvas_text(&page->canvas, &large, MARGIN, MARGIN + 22, title);
    lab_canvas_text(&page->canvas, &right, MARGIN + page->width, MARGIN + 20, mark);
    lab_canvas_text_within(&page->canvas, &small, MARGIN, MARGIN + 38, page->width,
                           page->description);
    page->y = MARGIN + HEADING;
}

/* A label and a line to write on, between two shares of the page's width. */
static void draw_blank(Page *page, const char *label, double from, double to)
{
    const LabTextStyle style = style_of(page, 11, FALSE, 0);
    const double x = MARGIN + from * page->width, y = page->y + NAME_LINE / 2;
    lab_canvas_text(&page->canvas, &style, x, y, label);
    rule(page, x + lab_canvas_measure(&page->canvas, &style, label).width + 6,
         MARGIN + to * page->width, y);
}

static void draw_sheet(Page *page, const LabSheet *sheet)
{
    const guint length = sheet->questions->len;
    const double room = page->bottom - MARGIN - HEADING - NAME_LINE;

    /* A short sheet has larger type, and spreads out. */
    Grid grid = plan_grid(page, sheet, LARGE_QUESTION_SIZE, FALSE);
    if (grid.columns < 2 || length > room / TIGHTEST_ROW)
        grid = plan_grid(page, sheet, QUESTION_SIZE, FALSE);
    grid.columns = (guint)fmin(grid.columns, fmax(2, ceil(length / floor(room / TIGHTEST_ROW))));
    grid.row_height = CLAMP(room / ceil((double)length / grid.columns), TIGHTEST_ROW, LOOSEST_ROW);

    for (guint next = 0; next < length; cairo_show_page(page->canvas.cr)) {
        draw_heading(page, _("Arithmetic"), mark_of(sheet).text);
        draw_blank(page, _("Name"), 0, 0.52);
        draw_blank(page, _("Date"), 0.55, 0.79);
        draw_blank(page, _("Score"), 0.82, 1);
        page->y += NAME_LINE;
        next = draw_questions(page, &grid, sheet, next);
    }
}

static void draw_key(Page *page, const LabSheet *sheet)
{
    const Grid grid = plan_grid(page, sheet, KEY_SIZE, TRUE);
    const LabTextStyle title = style_of(page, 11, TRUE, 0);
    for (guint next = 0; next < sheet->questions->len;) {
        const double needed =
            KEY_TITLE + KEY_ROW * ceil((double)(sheet->questions->len - next) / grid.columns);
        if (page->y + needed > page->bottom && page->y > MARGIN + HEADING) {
            cairo_show_page(page->canvas.cr);
            draw_heading(page, _("Answer key"), "");
        }
        page->y += KEY_TITLE;
        lab_canvas_text(&page->canvas, &title, MARGIN, page->y - 4, mark_of(sheet).text);
        rule(page, MARGIN, MARGIN + page->width, page->y - 1);
        next = draw_questions(page, &grid, sheet, next);
    }
}

void lab_sheets_draw(cairo_t *cr, double width, double height, const char *description,
                     const LabSheet *sheets, guint n_sheets)
{
    Page page = {
        .description = description, .width = width - 2 * MARGIN, .bottom = height - MARGIN};
    lab_canvas_init(&page.canvas, cr, width, height,
                    &(LabLook){.palette = lab_palette(FALSE, TRUE),
                               .font_family = "Sans",
                               .em = QUESTION_SIZE,
                               .scale = 1});
    /* On paper there are no pixels to round to. */
    pango_context_set_round_glyph_positions(pango_layout_get_context(page.canvas.layout), FALSE);

    for (guint i = 0; i < n_sheets; i++)
        draw_sheet(&page, &sheets[i]);
    draw_heading(&page, _("Answer key"), "");
    for (guint i = 0; i < n_sheets; i++)
        draw_key(&page, &sheets[i]);
    lab_canvas_clear(&page.canvas);
}
