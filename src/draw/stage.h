/* The figure of a session's latest trials, drawn by its scene. */
#pragma once

#include "core/session.h"
#include "draw/figure.h"
#include "draw/scene.h"

typedef struct LabStage LabStage;

LabStage *lab_stage_new(const LabScene *scene);
void lab_stage_free(LabStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabStage, lab_stage_free)

LabFigure *lab_stage_figure(LabStage *stage);

/* The session must last until another is set or the stage is freed. */
void lab_stage_set_session(LabStage *stage, const LabSession *session);

/* The law of the session's model, or NULL. */
void lab_stage_set_law(LabStage *stage, LabLaw *law);

void lab_stage_set_time(LabStage *stage, double now);

/* Whether any trial is in flight, so that each frame differs. */
gboolean lab_stage_is_moving(const LabStage *stage);

/* Whether trials have landed, or the law has come, since it was last drawn. */
gboolean lab_stage_is_behind(const LabStage *stage);
