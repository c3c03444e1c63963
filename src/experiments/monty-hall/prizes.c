#include "experiments/monty-hall/prizes.h"

#define DARK 0x23262EU

/* The pictures are drawn in a square from -50 to 50. */
static void enter_square(LabCanvas *canvas, double x, double y, double size)
{
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, x, y);
    cairo_scale(canvas->cr, MAX(size, 1) / 100, MAX(size, 1) / 100);
}

/* A leaf from one point to another, which bulges to both sides. */
static void add_leaf(LabCanvas *canvas, double x1, double y1, double x2, double y2, double bulge)
{
    const double x = (x1 + x2) / 2, y = (y1 + y2) / 2;
    const double dx = bulge * (y2 - y1), dy = bulge * (x1 - x2);
    cairo_move_to(canvas->cr, x1, y1);
    cairo_curve_to(canvas->cr, x1 + dx, y1 + dy, x + dx, y + dy, x2, y2);
    cairo_curve_to(canvas->cr, x - dx, y - dy, x1 - dx, y1 - dy, x1, y1);
}

void lab_goat_draw(LabCanvas *canvas, double x, double y, double size)
{
    cairo_t *cr = canvas->cr;
    enter_square(canvas, x, y, size);
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, side * 4, -22);
        cairo_curve_to(cr, side * 6, -42, side * 18, -54, side * 33, -48);
        cairo_curve_to(cr, side * 22, -45, side * 17, -34, side * 16, -19);
    }
    lab_canvas_fill(canvas, 0xC79A55, 1);
    add_leaf(canvas, -16, -14, -50, -3, 0.3);
    add_leaf(canvas, 16, -14, 50, -3, 0.3);
    add_leaf(canvas, 0, 28, 2, 56, 0.36);
    lab_canvas_fill(canvas, 0xCFC6B8, 1);

    cairo_move_to(cr, 0, -27);
    cairo_curve_to(cr, 30, -27, 23, 2, 15, 22);
    cairo_curve_to(cr, 13, 40, -13, 40, -15, 22);
    cairo_curve_to(cr, -23, 2, -30, -27, 0, -27);
    lab_canvas_fill(canvas, 0xF6F1E7, 1);
    lab_canvas_rounded(canvas, (LabBox){-7, 16, 14, 8}, 4);
    lab_canvas_fill(canvas, 0xD98C8C, 1);
    lab_canvas_circle(canvas, -11, -5, 3.6);
    lab_canvas_circle(canvas, 11, -5, 3.6);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 23, 8, 0.15 * G_PI, 0.85 * G_PI);
    lab_canvas_fill(canvas, DARK, 1);
    cairo_restore(cr);
}

void lab_car_draw(LabCanvas *canvas, double x, double y, double size)
{
    cairo_t *cr = canvas->cr;
    enter_square(canvas, x, y, size);
    cairo_move_to(cr, -36, -4);
    cairo_curve_to(cr, -28, -38, 14, -38, 27, -4);
    lab_canvas_rounded(canvas, (LabBox){-49, -7, 98, 27}, 11);
    lab_canvas_fill(canvas, 0xD7263D, 1);
    cairo_move_to(cr, -28, -7);
    cairo_curve_to(cr, -25, -18, -16, -24, -8, -24);
    cairo_line_to(cr, -8, -7);
    lab_canvas_line(canvas, -3, -7, -3, -24);
    cairo_curve_to(cr, 6, -24, 14, -17, 18, -7);
    lab_canvas_fill(canvas, 0xD6EEFF, 1);
    lab_canvas_circle(canvas, 43, 2, 4);
    lab_canvas_fill(canvas, 0xFFF3B0, 1);
    for (int side = -1; side <= 1; side += 2) {
        lab_canvas_circle(canvas, side * 27, 20, 12);
        lab_canvas_fill(canvas, DARK, 1);
        lab_canvas_circle(canvas, side * 27, 20, 5.5);
        lab_canvas_fill(canvas, 0xDDE1E8, 1);
    }
    cairo_restore(cr);
}
