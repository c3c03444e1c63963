/* The figure of why a scene's exact law is what it is. */
#pragma once

#include "draw/scene.h"

typedef struct {
    LabFigure figure;
    const LabScene *scene;
    LabReport *report;  /* NULL until one is set */
    LabRecords *latest; /* of the same model */
} LabWhy;

void lab_why_init(LabWhy *why, const LabScene *scene);
void lab_why_clear(LabWhy *why);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabWhy, lab_why_clear)

void lab_why_set_report(LabWhy *why, LabReport *report, LabRecords *latest);

/* FALSE where the scene has no such picture, or there is too much to draw. */
gboolean lab_why_has_picture(const LabScene *scene, const LabModel *model);
