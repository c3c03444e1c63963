#include "draw/tray.h"

#include "core/i18n.h"
#include "draw/layer.h"

#include <math.h>

/* In ems. */
#define MARGIN 0.5
#define GAP 0.22
#define TITLE 1.35
#define RESULT 1.6
#define SMALLEST_PIECE 1.9
#define LARGEST_PIECE 13.0
#define NARROWEST_CARD 3.9

#define SMALLEST_STAMP 9.0 /* pixels; a smaller piece is a plain square */

enum {
    NUMBERED_CARDS = 999, /* a longer number does not fit on a small card */
    MANY_PIECES = 100, /* more than this do not tumble, and each look is drawn once and stamped */
};

LabPacking lab_tray_pack(guint count, double width, double height)
{
    LabPacking best = {count, 1, 0};
    const double ideal = sqrt(count * fmax(width, 1) / fmax(height, 1));
    for (int extra = -1; extra <= 2; extra++) {
        const guint rows = (guint)ceil(count / CLAMP(floor(ideal) + extra, 1, count));
        const guint columns = (count + rows - 1) / rows;
        const double size = fmin(width / columns, height / rows);
        if (size > best.size)
            best = (LabPacking){columns, rows, size};
    }
    return best;
}

static LabBox card_box(const LabCanvas *canvas, LabArrangement grid, guint slot)
{
    const double em = canvas->look.em;
    const double width = (canvas->width - 2 * MARGIN * em) / grid.columns;
    const double height = (canvas->height - MARGIN * em) / grid.rows;
    const guint row = slot / grid.columns, column = slot % grid.columns;
    return (LabBox){round((MARGIN + GAP) * em + column * width),
                    round((MARGIN + GAP) * em + row * height), round(width - 2 * GAP * em),
                    round(height - 2 * GAP * em)};
}

static LabBox pieces_box(const LabCanvas *canvas, LabBox card, guint n_pieces)
{
    const double em = canvas->look.em, below = n_pieces > 1 ? RESULT * em : GAP * em;
    return (LabBox){card.x + GAP * em, card.y + TITLE * em, card.width - 2 * GAP * em,
                    card.height - TITLE * em - below};
}

/* The grid of `slots` cards with the largest pieces, and that size. */
static LabArrangement best_grid(const LabCanvas *canvas, guint n_pieces, guint slots, double *size)
{
    LabArrangement best = {0, 1, 1};
    *size = 0;
    for (guint columns = 1; columns <= slots; columns++) {
        const LabArrangement grid = {0, columns, (slots + columns - 1) / columns};
        const LabBox card = card_box(canvas, grid, 0), box = pieces_box(canvas, card, n_pieces);
        const double found = lab_tray_pack(n_pieces, box.width, box.height).size;
        if (found > *size && card.width >= NARROWEST_CARD * canvas->look.em &&
            grid.columns * grid.rows <= LAB_TRAY_KEPT) {
            best = grid;
            *size = found;
        }
    }
    return best;
}

double lab_tray_crowd(guint n_pieces)
{
    return CLAMP(12.0 / n_pieces, 0.9, 5);
}

LabArrangement lab_tray_arrange(const LabCanvas *canvas, guint n_pieces, guint64 launched,
                                guint64 planned)
{
    /* The cards shrink in a few steps, not with each new trial. */
    static const guint steps[] = {3, 6, 10, 15, 20, 30, 42, LAB_TRAY_KEPT};
    LabArrangement grid = {0, 1, 1};
    for (guint i = 0; i < G_N_ELEMENTS(steps) && (guint64)grid.columns * grid.rows < planned; i++) {
        double size = 0;
        const LabArrangement finer = best_grid(canvas, n_pieces, steps[i], &size);
        /* Pieces may be smaller for the sake of listing a short run whole. */
        if (size < SMALLEST_PIECE * canvas->look.em * (steps[i] <= 20 ? 0.65 : 1))
            break;
        grid = finer;
    }
    return lab_arrangement_scrolled(grid.columns, grid.rows, launched);
}

static void free_stamp(gpointer stamp)
{
    lab_layer_clear(stamp);
    g_free(stamp);
}

static void stamp_piece(const LabSet *set, const LabRecord *record, const LabCard *card,
                        const LabPiece *piece, GHashTable *stamps)
{
    gpointer look = GUINT_TO_POINTER(card->look_of(record, piece->index));
    const double half = ceil(piece->size / 2) + 1;
    LabLayer *stamp = g_hash_table_lookup(stamps, look);
    if (!stamp) {
        LabSet on_stamp = *set;
        stamp = g_new(LabLayer, 1);
        *stamp = lab_stamp_new(set->canvas, 2 * half, 2 * half);
        on_stamp.canvas = &stamp->canvas;
        card->draw_piece(&on_stamp, record, &(LabPiece){piece->index, half, half, piece->size, 1});
        g_hash_table_insert(stamps, look, stamp);
    }
    lab_stamp_print(stamp, set->canvas, piece->x - half, piece->y - half);
}

static void draw_pieces(const LabSet *set, const LabRecord *record, double flight,
                        const LabCard *card, LabBox box)
{
    g_autoptr(GHashTable) stamps = g_hash_table_new_full(NULL, NULL, NULL, free_stamp);
    const LabPacking packing = lab_tray_pack(card->n_pieces, box.width, box.height);
    const double size = fmin(packing.size, LARGEST_PIECE * set->canvas->look.em);
    /* Cairo cannot scale by 0. */
    for (guint i = 0; size > 0 && i < card->n_pieces; i++) {
        const guint row = i / packing.columns, column = i % packing.columns;
        const guint in_row = MIN(packing.columns, card->n_pieces - row * packing.columns);
        /* They come to rest one after another. */
        const double done_at = 1 - 0.3 * (card->n_pieces - 1 - i) / card->n_pieces;
        const LabPiece piece = {
            .index = i,
            .x = box.x + box.width / 2 + (column - (in_row - 1) / 2.0) * size,
            .y = box.y + box.height / 2 + (row - (packing.rows - 1) / 2.0) * size,
            .size = size,
            .flight = fmin(1, flight / done_at),
        };
        if (card->n_pieces > MANY_PIECES && piece.flight < 1)
            continue;
        if (card->n_pieces > MANY_PIECES && record && size >= SMALLEST_STAMP &&
            !set->canvas->look.is_export)
            stamp_piece(set, record, card, &piece, stamps);
        else
            card->draw_piece(set, record, &piece);
    }
}

void lab_tray_draw_card(const LabSet *set, const LabRecord *record, double flight,
                        const LabCard *card)
{
    LabCanvas *canvas = set->canvas;
    const LabPalette *palette = canvas->look.palette;
    const double em = canvas->look.em;
    const LabBox box = card_box(canvas, set->arrangement,
                                record ? (guint)(record->trial - set->arrangement.first) : 0);
    LabBox pieces = pieces_box(canvas, box, card->n_pieces);

    lab_canvas_rounded(canvas, box, 0.55 * em);
    lab_canvas_fill(canvas, palette->card, 1);
    if (record && set->arrangement.first + LAB_TRAY_KEPT <= NUMBERED_CARDS) {
        const LabTextStyle style = {0.8 * em, FALSE, palette->muted, 0.5, 0.5};
        lab_canvas_text(
            canvas, &style, box.x + box.width / 2, box.y + 0.6 * TITLE * em,
            lab_text("%s %u", _(set->model->experiment->trial_title), (guint)record->trial + 1)
                .text);
    } else {
        pieces.y -= (TITLE - GAP) * em;
        pieces.height += (TITLE - GAP) * em;
    }
    draw_pieces(set, record, flight, card, pieces);

    if (record && flight >= 1 && card->n_pieces > 1) {
        const LabTextStyle style = {CLAMP(box.width / 6, 0.85 * em, 1.2 * em), TRUE, palette->ink,
                                    0.5, 0.5};
        lab_canvas_text(canvas, &style, box.x + box.width / 2,
                        box.y + box.height - 0.55 * RESULT * em, card->result);
    }
}

void lab_tray_draw_shadow(LabCanvas *canvas, const LabPiece *piece, double lift)
{
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, piece->x, piece->y + 0.41 * piece->size);
    cairo_scale(canvas->cr, 1, 0.2);
    lab_canvas_circle(canvas, 0, 0, 0.36 * piece->size / (1 + lift));
    cairo_restore(canvas->cr);
    lab_canvas_fill(canvas, LAB_BLACK, 0.14 / (1 + lift));
}
