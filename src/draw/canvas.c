#include "draw/canvas.h"

#include <math.h>

#define SMALLEST_LIT_EXPORT 6.0

void lab_canvas_init(LabCanvas *canvas, cairo_t *cr, double width, double height,
                     const LabLook *look)
{
    *canvas = (LabCanvas){cr, width, height, *look, pango_cairo_create_layout(cr)};

    /* Grey edges stay clean on a cached layer and on turned text, where coloured ones do not. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, look->is_export ? CAIRO_HINT_STYLE_NONE
                                                               : CAIRO_HINT_STYLE_SLIGHT);
    if (look->is_export) {
        cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
        pango_context_set_round_glyph_positions(pango_layout_get_context(canvas->layout), FALSE);
    }
    pango_cairo_context_set_font_options(pango_layout_get_context(canvas->layout), options);
    cairo_font_options_destroy(options);
}

void lab_canvas_clear(LabCanvas *canvas)
{
    g_clear_object(&canvas->layout);
}

static double channel(LabColour colour, int shift)
{
    return ((colour >> shift) & 0xFF) / 255.0;
}

void lab_canvas_colour(LabCanvas *canvas, LabColour colour, double alpha)
{
    cairo_set_source_rgba(canvas->cr, channel(colour, 16), channel(colour, 8), channel(colour, 0),
                          alpha);
}

void lab_canvas_fill(LabCanvas *canvas, LabColour colour, double alpha)
{
    lab_canvas_colour(canvas, colour, alpha);
    cairo_fill(canvas->cr);
}

void lab_canvas_stroke(LabCanvas *canvas, LabColour colour, double alpha, double width)
{
    lab_canvas_colour(canvas, colour, alpha);
    cairo_set_line_width(canvas->cr, width);
    cairo_stroke(canvas->cr);
}

void lab_canvas_wipe(LabCanvas *canvas)
{
    lab_canvas_colour(canvas, canvas->look.palette->paper, 1);
    cairo_paint(canvas->cr);
}

void lab_canvas_line(LabCanvas *canvas, double x1, double y1, double x2, double y2)
{
    cairo_move_to(canvas->cr, x1, y1);
    cairo_line_to(canvas->cr, x2, y2);
}

void lab_canvas_stripe(LabCanvas *canvas, LabBox box)
{
    const double gap = 0.42 * canvas->look.em;
    cairo_save(canvas->cr);
    cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
    cairo_clip(canvas->cr);
    for (int i = 1; i * gap < box.width + box.height; i++)
        lab_canvas_line(canvas, box.x, box.y + box.height + box.width - i * gap, box.x + box.width,
                        box.y + box.height - i * gap);
    lab_canvas_stroke(canvas, canvas->look.palette->paper, 0.7, 0.09 * canvas->look.em);
    cairo_restore(canvas->cr);
}

void lab_canvas_circle(LabCanvas *canvas, double x, double y, double radius)
{
    cairo_new_sub_path(canvas->cr);
    cairo_arc(canvas->cr, x, y, radius, 0, 2 * G_PI);
}

void lab_canvas_rounded(LabCanvas *canvas, LabBox box, double radius)
{
    const double r = fmin(radius, fmin(box.width, box.height) / 2);
    cairo_new_sub_path(canvas->cr);
    cairo_arc(canvas->cr, box.x + box.width - r, box.y + r, r, -G_PI_2, 0);
    cairo_arc(canvas->cr, box.x + box.width - r, box.y + box.height - r, r, 0, G_PI_2);
    cairo_arc(canvas->cr, box.x + r, box.y + box.height - r, r, G_PI_2, G_PI);
    cairo_arc(canvas->cr, box.x + r, box.y + r, r, G_PI, 3 * G_PI_2);
    cairo_close_path(canvas->cr);
}

static void add_stop(cairo_pattern_t *gradient, double offset, LabColour colour)
{
    cairo_pattern_add_color_stop_rgb(gradient, offset, channel(colour, 16), channel(colour, 8),
                                     channel(colour, 0));
}

void lab_canvas_sphere(LabCanvas *canvas, double x, double y, double radius, LabColour colour)
{
    /* There can be thousands of small ones, and in a file each has a gradient of its own. */
    if (canvas->look.is_export && radius < SMALLEST_LIT_EXPORT) {
        lab_canvas_circle(canvas, x, y, radius);
        lab_canvas_fill(canvas, colour, 1);
        return;
    }

    cairo_pattern_t *light =
        cairo_pattern_create_radial(x - 0.35 * radius, y - 0.4 * radius, 0, x, y, radius);
    add_stop(light, 0, lab_colour_mix(colour, LAB_WHITE, 0.6));
    add_stop(light, 0.55, colour);
    add_stop(light, 1, lab_colour_mix(colour, LAB_BLACK, 0.22));
    lab_canvas_circle(canvas, x, y, radius);
    cairo_set_source(canvas->cr, light);
    cairo_fill(canvas->cr);
    cairo_pattern_destroy(light);
}

LabBox lab_canvas_measure(LabCanvas *canvas, const LabTextStyle *style, const char *text)
{
    PangoFontDescription *font = pango_font_description_new();
    int width = 0, height = 0;
    pango_font_description_set_family_static(font, canvas->look.font_family);
    /* Whole sizes, because each new size costs a new font. */
    pango_font_description_set_absolute_size(
        font, round(style->size > 0 ? fmax(style->size, 1) : canvas->look.em) * PANGO_SCALE);
    pango_font_description_set_weight(font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(canvas->layout, font);
    pango_font_description_free(font);

    pango_layout_set_text(canvas->layout, text, -1);
    pango_layout_get_pixel_size(canvas->layout, &width, &height);
    return (LabBox){0, 0, width, height};
}

void lab_canvas_text(LabCanvas *canvas, const LabTextStyle *style, double x, double y,
                     const char *text)
{
    const LabBox box = lab_canvas_measure(canvas, style, text);
    lab_canvas_colour(canvas, style->colour, 1);
    cairo_move_to(canvas->cr, round(x - style->align_x * box.width),
                  round(y - style->align_y * box.height));
    pango_cairo_show_layout(canvas->cr, canvas->layout);
    cairo_new_path(canvas->cr);
}

void lab_canvas_text_within(LabCanvas *canvas, const LabTextStyle *style, double x, double y,
                            double width, const char *text)
{
    pango_layout_set_width(canvas->layout, pango_units_from_double(fmax(1, width)));
    pango_layout_set_ellipsize(canvas->layout, PANGO_ELLIPSIZE_END);
    lab_canvas_text(canvas, style, x, y, text);
    pango_layout_set_width(canvas->layout, -1);
}

void lab_canvas_callout(LabCanvas *canvas, double x, double y, const char *text)
{
    const LabTextStyle style = {.size = 0.92 * canvas->look.em,
                                .colour = canvas->look.palette->paper};
    const double padding = 0.35 * canvas->look.em;
    LabBox box = lab_canvas_measure(canvas, &style, text);
    box.width += 4 * padding;
    box.height += 2 * padding;
    box.x = fmax(2, fmin(x - box.width / 2, canvas->width - box.width - 2));
    box.y = y;
    lab_canvas_rounded(canvas, box, 1.5 * padding);
    lab_canvas_fill(canvas, canvas->look.palette->ink, 0.88);
    lab_canvas_text(canvas, &style, box.x + 2 * padding, box.y + padding, text);
}
