/* The half of an experiment that draws. A scene only replays records: it decides nothing. */
#pragma once

#include "core/experiment.h"
#include "core/tally.h"
#include "draw/figure.h"
#include "draw/game.h"

/* Settled trials are drawn again only when this changes. */
typedef struct {
    guint64 first; /* the earliest trial on show */
    guint columns;
    guint rows;
} LabArrangement;

/* A grid that scrolls up a row at a time once it is full. */
LabArrangement lab_arrangement_scrolled(guint columns, guint rows, guint64 launched);

/* All that a scene has to draw with. */
typedef struct {
    const LabModel *model;
    LabCanvas *canvas;
    LabArrangement arrangement;
    guint32 seed;
    const LabTally *tally; /* the trials that have landed */
    guint64 planned;       /* those to leave room for */
    double traffic;        /* how many the speed keeps in the air */
    const LabLaw *law;     /* may be NULL */
} LabSet;

/* Lets the user choose a setting, a whole number from 0, by pointing at the picture. */
typedef struct {
    guint setting; /* its place in the table */
    int (*count)(const LabModel *model);
    int (*at)(const LabModel *model, const LabCanvas *canvas, double x); /* or LAB_NO_PART */
    char *(*describe)(int choice);
    void (*draw)(const LabSet *set, int choice); /* while it is pointed at */
} LabPicker;

typedef struct {
    const LabExperiment *experiment;
    const char *icon;     /* of its own page */
    gboolean is_puzzle;   /* it shares the Puzzles page instead */
    guint kept;           /* the most trials on show at once */
    guint64 animated_run; /* a longer run goes at full speed */
    double usual_rate;    /* trials a second, until the user chooses */
    double top_rate;

    /* How many trials may be in the air together. */
    double (*crowd)(const LabModel *model);

    /* Optional: how long a trial takes when there is no hurry. */
    double (*step_seconds)(const LabModel *model);

    /* Optional, for a scene in which each trial has a place of its own.
     * `planned` is at least `launched`: the trials to leave room for. */
    LabArrangement (*arrange)(const LabModel *model, const LabCanvas *canvas, guint64 launched,
                              guint64 planned);

    void (*draw_backdrop)(const LabSet *set); /* optional */
    void (*draw_at_rest)(const LabSet *set);  /* optional: before the first trial */

    /* Optional: drawn afresh in each frame, for a thing that shows the whole tally. */
    void (*draw_totals)(const LabSet *set);

    /* `flight` goes from 0 at the launch to 1 once it has settled. */
    void (*draw_trial)(const LabSet *set, const LabRecord *record, double flight);

    /* Optional: drawn afresh in each frame, for a thing that shows only one trial at a time. */
    void (*draw_latest)(const LabSet *set, const LabRecord *record, double flight);

    /* Optional, and both or neither: why the exact law is what it is, in a picture and in words.
     * They pick out the report's event. `latest` holds the latest trials, some perhaps still in
     * flight. A second line of words is a hint for the window, which exports leave out. */
    void (*draw_why)(const LabReport *report, LabRecords *latest, LabCanvas *canvas);
    char *(*explain)(const LabReport *report);

    /* Optional: FALSE where there is too much to draw, and the words stand alone. */
    gboolean (*can_draw_why)(const LabModel *model);

    gboolean why_ignores_trials; /* so that it need not be drawn again during a run */

    const LabPicker *picker; /* optional */
    const LabGame *game;     /* optional */
} LabScene;

/* A number in [0, 1) that is fixed for a seed, trial and purpose. For looks alone, such as where on
 * the paper a needle lies: it never decides an outcome. */
double lab_scatter(const LabSet *set, guint64 trial, guint purpose);

/* From 0 to 1, fast at first and coming gently to rest. */
static inline double lab_ease_out(double progress)
{
    return 1 - (1 - progress) * (1 - progress);
}
