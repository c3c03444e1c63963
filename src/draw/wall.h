/* For a scene that acts out one trial at a time, above a wall with a sign for each of the latest:
 * a tick or a cross where there are two outcomes, or else a column. */
#pragma once

#include "draw/scene.h"

enum {
    LAB_WALL_MARKS = 200,
    LAB_WALL_COLUMNS = 60,
};

/* Below 1, so that each result stays on show for a moment. */
double lab_wall_crowd(const LabModel *model);

/* Where the wall begins. */
double lab_wall_top(const LabCanvas *canvas);

/* With more than LAB_WALL_MARKS `kept`, a long run gets smaller marks. */
LabArrangement lab_wall_arrange_kept(const LabCanvas *canvas, guint kept, guint64 launched,
                                     guint64 planned);
LabArrangement lab_wall_arrange_marks(const LabModel *model, const LabCanvas *canvas,
                                      guint64 launched, guint64 planned);
void lab_wall_draw_mark(const LabSet *set, const LabRecord *record, double flight);

LabArrangement lab_wall_arrange_columns(const LabModel *model, const LabCanvas *canvas,
                                        guint64 launched, guint64 planned);

/* A value of `tall` or more fills the height. */
void lab_wall_draw_column(const LabSet *set, const LabRecord *record, guint value, double tall);

/* Writes the trial's number and the news at the top, and returns the room that is left above the
 * wall. `record` is NULL at rest. */
LabBox lab_wall_draw_news(const LabSet *set, const LabRecord *record, const char *news);

/* A tick or a cross that fills a square of this size. */
void lab_draw_mark(LabCanvas *canvas, double x, double y, double size, gboolean right,
                   LabColour colour);
