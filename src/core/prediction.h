/* A pupil's guess, and how it stands beside the result and the truth. */
#pragma once

#include "core/report.h"

typedef enum {
    LAB_ASK_LIKELIEST, /* the event is the guess */
    LAB_ASK_CHANCE,    /* the guess is the chance of the event */
} LabQuestion;

typedef struct {
    LabQuestion question;
    LabEvent event;
    gboolean has_chance;
    LabRatio chance;
} LabPrediction;

/* What is asked until the pupil chooses otherwise. It follows from the outcomes, never the law. */
LabQuestion lab_usual_question(const LabModel *model);
LabEvent lab_usual_event(const LabModel *model);

char *lab_prediction_question(const LabPrediction *prediction, const LabModel *model);

typedef enum {
    LAB_FINDING_GUESS,
    LAB_FINDING_RESULT,
    LAB_FINDING_TRUTH,
    LAB_FINDINGS
} LabFindingKind;

typedef struct {
    char *value;
    LabText note;
    double share; /* the chance or the share of trials that goes with it; 0 with none */
} LabFinding;

typedef struct {
    LabFinding findings[LAB_FINDINGS];
    char *verdict;
    gboolean is_right; /* or very nearly */
} LabReveal;

/* The report may still be waiting for its law. */
LabReveal *lab_reveal_new(const LabPrediction *prediction, const LabReport *report);
void lab_reveal_free(LabReveal *reveal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabReveal, lab_reveal_free)
