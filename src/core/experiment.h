/* The half of an experiment that knows its rules. The half that draws is in draw/scene.h. */
#pragma once

#include "core/law.h"
#include "core/records.h"
#include "core/settings.h"
#include "core/stream.h"

typedef struct LabExperiment LabExperiment;
typedef struct LabReport LabReport;
typedef struct LabSummary LabSummary;

/* An experiment with its settings fixed. It never changes once prepared, so threads may share it.
 * The one exception is the reveal of a secret, which no worker looks at. An experiment's own model
 * begins with this. */
typedef struct {
    const LabExperiment *experiment;
    LabSettings *settings;

    /* Of a mystery: nothing may show the settings, and its reports hide their theory. `prepare`
     * sees this, and gives it the outcomes and the looks that any such mystery could have. */
    gboolean is_secret;
    char *true_description; /* until the reveal */

    /* The rest is filled in by `prepare`. */
    char *description;         /* the settings in words */
    const char *outcome_title; /* names the outcomes' axis and column */
    guint n_outcomes;
    gint64 *values; /* rising, and after those that stand apart in equal steps */

    /* The first outcomes may be no quantities, as a stuck ball is no column. They are left out of
     * the mean, and a run then estimates the share of the very first. */
    guint n_apart;

    /* The last outcome may stand for its value "or more". The law then cannot give the true mean
     * and standard deviation, so they are here. */
    gboolean is_open_ended;
    double true_mean, true_deviation;

    /* The first outcomes may have names. The rest go by their values. */
    guint n_named;
    const char *const *names;       /* untranslated */
    gboolean names_are_typed;       /* by the user, and so not to be translated */
    const char *const *shown_names; /* with typed names: what people see of them */
    const guint32 *colours;         /* optional: 0xRRGGBB for each outcome */

    gboolean
        has_gaps; /* some values only keep the steps equal: they cannot occur, and are not listed */
    gboolean is_unfair;           /* it differs from its fair version */
    gboolean lacks_fair_outcomes; /* its fair version has others, so the two cannot be compared */

    /* Optional: the outcomes whose chance a pupil is asked for, up to just before the end. */
    guint asked_first, asked_end;
    const char *asked_question; /* optional: the same in words of its own */

    const char *estimate_title; /* of what a run estimates; NULL for the mean */
    const char *gap_title;      /* for two outcomes whose difference in counts is worth a chart */
    gboolean counts_successes;  /* among independent tries, so that a run estimates their share */
    guint64 block_trials;       /* about a millisecond of work; part of what a seed means */
    gsize record_size;
    gboolean lists_outcomes; /* `play` can give bare outcomes, which spares large records */
} LabModel;

/* The part of a batch that is wanted: from trial `first`, at most `count` of them. */
typedef struct {
    guint first;
    guint count;
    guint64 *counts;     /* each wanted trial adds 1 to its outcome */
    LabRecords *records; /* unless NULL, gets a record of each; the caller numbers them */
    guint16 *outcomes;   /* unless NULL, gets the outcome of each; see `lists_outcomes` */
} LabSlice;

/* Settings worth a look, as texts in the order of the table. */
typedef struct {
    const char *title; /* NULL ends the list */
    const char *values[4];
} LabPreset;

/* For an experiment whose settings can be kept secret. It must have a fair version. */
typedef struct {
    /* What anyone can see of it: "3 mystery coins". */
    char *(*describe)(const LabModel *model);

    /* Settings to be guessed, now and then fair ones, as texts in the order of the table. */
    GStrv (*invent)(GRand *random);
} LabMystery;

struct LabExperiment {
    const char *id; /* its command */
    const char *title;
    const char *question;
    const char *trials_title; /* "Rolls" */
    const char *trial_title;  /* "Roll" */
    guint64 default_trials;
    const LabSetting *settings;
    const LabPreset *presets;  /* optional */
    const LabMystery *mystery; /* optional */

    /* Optional: for two named outcomes, texts whose translations list more words for them. */
    const char *other_words[2];

    /* Quick: checks the settings together, and fills in a zeroed model of `model_size` bytes. */
    gsize model_size;
    gboolean (*prepare)(LabModel *model, GError **error);

    /* Optional: frees what `prepare` added to its own model, even if it then failed. */
    void (*clear)(LabModel *model);

    /* May be slow, so the window calls it on another thread. */
    LabLaw *(*exact)(const LabModel *model);

    /* Optional: the law of the same outcomes if all faces were equally likely. */
    LabLaw *(*exact_if_fair)(const LabModel *model);

    /* Draws one batch of trials, plays the slice of it, and returns the size of the whole batch.
     * What it takes from the stream must not depend on the slice. */
    guint (*play)(const LabModel *model, LabStream *stream, const LabSlice *slice);

    /* One trial for people: "10 (4 + 5 + 1)". */
    void (*describe)(const LabModel *model, const LabRecord *record, GString *text);

    /* One trial for CSV: the cells that follow its value, and their titles. */
    const char *detail_columns;
    void (*append_detail)(const LabModel *model, const LabRecord *record, GString *cells);

    /* Optional: a quantity that follows from the mean, its name in files, and its true value. */
    double (*from_mean)(const LabModel *model, double mean);
    const char *estimate_key;
    double estimate_truth;

    /* The results in words. */
    void (*summarise)(const LabReport *report, LabSummary *summary);
};

LabModel *lab_model_new(const LabExperiment *experiment, const LabSettings *settings,
                        GError **error);
LabModel *lab_model_new_secret(const LabExperiment *experiment, const LabSettings *settings,
                               GError **error);
void lab_model_reveal(LabModel *model);
LabModel *lab_model_ref(LabModel *model);
void lab_model_unref(LabModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabModel, lab_model_unref)

/* For `prepare`: the outcomes are the whole numbers from `lowest` to `highest`. */
void lab_model_set_outcomes(LabModel *model, gint64 lowest, gint64 highest);
void lab_model_set_spaced_outcomes(LabModel *model, gint64 lowest, gint64 highest, gint64 step);

/* For `prepare`: the outcomes are 0 and 1, and have these names. */
void lab_model_set_two_outcomes(LabModel *model, const char *const names[2]);

/* For `prepare`: a prediction is about the outcomes with values from `lowest` to `highest`. */
void lab_model_ask_about(LabModel *model, gint64 lowest, gint64 highest);

/* The difference between neighbouring values. */
static inline gint64 lab_model_step(const LabModel *model)
{
    const gint64 *values = model->values + model->n_apart;
    return model->n_outcomes - model->n_apart > 1 ? values[1] - values[0] : 1;
}

static inline gboolean lab_model_has_mean(const LabModel *model)
{
    return model->n_apart < model->n_outcomes;
}

/* The value that lies this many steps above the lowest one in the mean. */
static inline double lab_model_value_at(const LabModel *model, double steps)
{
    return (double)model->values[model->n_apart] + steps * (double)lab_model_step(model);
}

/* The whole of an outcome's name for people, or NULL if it has none. */
const char *lab_model_name(const LabModel *model, guint outcome);

/* Its name or else its value: for people, cut short if need be, and for files, where it is the
 * same in every language. */
LabText lab_model_label(const LabModel *model, guint outcome);
char *lab_model_file_label(const LabModel *model, guint outcome);

/* How many trials of the slice lie in a batch of this size. */
static inline guint lab_slice_length(const LabSlice *slice, guint batch)
{
    return MIN(slice->count, batch - slice->first);
}

/* For a `play` that ends with a row of the whole batch's outcomes: counts and lists the wanted. */
void lab_slice_take(const LabModel *model, const LabSlice *slice, const guint16 *outcomes,
                    guint batch);
