/* A scene of cards, one a trial, each holding the same number of pieces: coins or dice. */
#pragma once

#include "draw/scene.h"

enum {
    LAB_TRAY_KEPT = 60
};

typedef struct {
    guint index;
    double x, y; /* of its middle */
    double size; /* of the square that it has to itself */
    double flight;
} LabPiece;

typedef struct {
    guint n_pieces;
    const char *result; /* under the pieces, where there are several */
    /* `record` is NULL at rest. */
    void (*draw_piece)(const LabSet *set, const LabRecord *record, const LabPiece *piece);
    /* The same number for pieces that look alike once they have settled. */
    guint (*look_of)(const LabRecord *record, guint index);
} LabCard;

typedef struct {
    guint columns, rows;
    double size;
} LabPacking;

/* The largest equal squares that fit a box. */
LabPacking lab_tray_pack(guint count, double width, double height);

double lab_tray_crowd(guint n_pieces);
LabArrangement lab_tray_arrange(const LabCanvas *canvas, guint n_pieces, guint64 launched,
                                guint64 planned);
void lab_tray_draw_card(const LabSet *set, const LabRecord *record, double flight,
                        const LabCard *card);

/* The shadow under a piece that is `lift` of its size above the table. */
void lab_tray_draw_shadow(LabCanvas *canvas, const LabPiece *piece, double lift);
