/* A trial draws items from a bag, with or without putting each back, and counts those of one kind.
 * The exact law is the binomial or the hypergeometric one. With no such target there is one draw,
 * and the outcome is its kind. */
#pragma once

#include "core/experiment.h"
#include "experiments/draws/bag.h"

enum {
    LAB_DRAWS_MOST = 1000
};

typedef enum {
    LAB_DRAWS_MARBLES,
    LAB_DRAWS_SPINNER,
    LAB_DRAWS_CARDS
} LabDrawsLook;

typedef struct {
    LabModel model;
    LabBag *bag;
    guint draws;
    gboolean puts_back;
    const LabKind *target; /* may be NULL */

    LabDrawsLook look;
    GStrv marks; /* a few characters for each kind, to stand on its items */

    /* For finding the kind of an item: that of every item whose number is a multiple of
     * 2^signpost_shift. */
    guint16 *signposts;
    guint signpost_shift;
    guint32 *kind_ends;

    /* What the model's texts and lists point to. */
    char *short_name; /* of the target, or else of the first kind */
    char *outcome_title, *estimate_title;
    const char **labels, **names;
    LabColour *colours;
} LabDraws;

typedef struct {
    LabRecord record;
    guint32 kinds[]; /* in the order drawn */
} LabHand;

static inline const LabKind *lab_hand_kind(const LabDraws *draws, const LabRecord *record,
                                           guint draw)
{
    return &draws->bag->kinds[((const LabHand *)record)->kinds[draw]];
}

extern const LabExperiment lab_draws_experiment;

/* In pick.c. */
void lab_draws_prepare_picking(LabDraws *draws);
guint lab_draws_play(const LabModel *model, LabStream *stream, const LabSlice *slice);

/* In exact.c. */
LabLaw *lab_draws_exact(const LabModel *model);
LabLaw *lab_draws_exact_if_fair(const LabModel *model);
gboolean lab_draws_lack_fair_outcomes(const LabDraws *draws);

/* In looks.c. */
void lab_draws_prepare_looks(LabDraws *draws);

/* In words.c. */
void lab_draws_prepare_words(LabDraws *draws);
char *lab_draws_describe_mystery(const LabModel *model);
void lab_draws_describe(const LabModel *model, const LabRecord *record, GString *text);
void lab_draws_append_detail(const LabModel *model, const LabRecord *record, GString *cells);
void lab_draws_summarise(const LabReport *report, LabSummary *summary);
