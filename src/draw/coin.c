#include "draw/coin.h"

#include "core/i18n.h"

#define SMALLEST_LETTERED 5.5 /* radius */

LabText lab_coin_letter(gboolean heads)
{
    LabText letter = {{0}};
    g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(heads ? _("heads") : _("tails"))),
                      letter.text);
    return letter;
}

/* One unit high, round the origin. */
static cairo_path_t *trace_letter(gboolean heads)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string("Cantarell, Sans Bold 200px");
    PangoRectangle ink;

    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, lab_coin_letter(heads).text, -1);
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    cairo_move_to(cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
    pango_cairo_layout_path(cr, layout);
    cairo_scale(cr, MAX(1, ink.height), MAX(1, ink.height));

    cairo_path_t *outline = cairo_copy_path(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return outline;
}

/* An outline, not text: it is squeezed to another shape in every frame. */
static const cairo_path_t *letter_outline(gboolean heads)
{
    static cairo_path_t *outlines[2];
    static gsize traced;

    if (g_once_init_enter(&traced)) {
        outlines[FALSE] = trace_letter(FALSE);
        outlines[TRUE] = trace_letter(TRUE);
        g_once_init_leave(&traced, 1);
    }
    return outlines[heads != FALSE];
}

void lab_coin_draw_face(LabCanvas *canvas, double radius, gboolean heads)
{
    const LabColour metal = heads ? canvas->look.palette->gold : canvas->look.palette->silver;
    const LabColour relief = lab_colour_mix(metal, LAB_BLACK, 0.25);
    lab_canvas_circle(canvas, 0, 0, radius);
    lab_canvas_fill(canvas, metal, 1);
    lab_canvas_circle(canvas, 0, 0, 0.8 * radius);
    lab_canvas_fill(canvas, lab_colour_mix(metal, LAB_WHITE, 0.35), 1);
    lab_canvas_circle(canvas, 0, 0, 0.8 * radius);
    lab_canvas_stroke(canvas, relief, 0.55, 0.04 * radius);

    cairo_save(canvas->cr);
    cairo_scale(canvas->cr, 0.9 * radius, 0.9 * radius);
    cairo_append_path(canvas->cr, letter_outline(heads));
    cairo_restore(canvas->cr);
    lab_canvas_fill(canvas, lab_colour_mix(metal, LAB_BLACK, 0.65), 1);
}

LabColour lab_coin_plain_colour(const LabPalette *palette, gboolean heads)
{
    return heads ? palette->gold : lab_colour_mix(palette->silver, LAB_BLACK, 0.45);
}

void lab_coin_draw(LabCanvas *canvas, double radius, gboolean heads)
{
    if (radius >= SMALLEST_LETTERED) {
        lab_coin_draw_face(canvas, radius, heads);
        return;
    }
    lab_canvas_circle(canvas, 0, 0, radius);
    lab_canvas_fill(canvas, lab_coin_plain_colour(canvas->look.palette, heads), 1);
}
