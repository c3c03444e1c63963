/* What is written around an exported figure, so that it can be understood and made again. */
#pragma once

#include "core/report.h"

typedef struct {
    char *title;    /* "Dice: Counts" */
    char *subject;  /* the settings in words; may be NULL */
    char *note;     /* what the figure shows; may be NULL */
    GString *facts; /* "Rolls: 1,000 · Seed: 42" */
    char *name;     /* for its file, with no extension */
    double shape;   /* the height that suits the figure, as a share of its width; 0 for any */
} LabCaption;

/* `name` is made fit for a file. */
LabCaption *lab_caption_new(const char *title, const char *name);
void lab_caption_free(LabCaption *caption);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabCaption, lab_caption_free)

/* `value` may be NULL. */
void lab_caption_add_fact(LabCaption *caption, const char *name, const char *value);

/* Adds a sentence, unless it is NULL, and frees it. */
void lab_caption_take_note(LabCaption *caption, char *sentence);

/* With the experiment's title and settings. `view` names the figure: "Counts". */
LabCaption *lab_caption_of_model(const LabModel *model, const char *view);

void lab_caption_add_seed(LabCaption *caption, guint32 seed);

/* The same with the number of trials and their seed, if there are any. */
LabCaption *lab_caption_of_run(const LabModel *model, const char *view, guint64 trials,
                               guint32 seed);

/* The same with the report's event. */
LabCaption *lab_caption_of_report(const LabReport *report, const char *view);
