/* The exact chance of each outcome. A law never changes once made, so threads may share it. */
#pragma once

#include "core/format.h"
#include "core/rational.h"

typedef struct {
    double probability; /* the nearest double, which is 0 below about 1e-324 */
    double mantissa;    /* with `exponent`, the chance at any size; 0 only if impossible */
    long exponent;
    gboolean certain;
    char *fraction; /* "1/36"; NULL if irrational, or if the denominator passes 40 digits */
} LabChance;

typedef struct {
    guint n_outcomes;
    LabChance chances[];
} LabLaw;

/* Every outcome starts as impossible. */
LabLaw *lab_law_new(guint n_outcomes);
LabLaw *lab_law_ref(LabLaw *law);
void lab_law_unref(LabLaw *law);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabLaw, lab_law_unref)

/* The outcome happens in `ways` of `all_ways` equally likely cases. */
void lab_law_set_ways(LabLaw *law, guint outcome, mpz_srcptr ways, mpz_srcptr all_ways);
void lab_law_set_share(LabLaw *law, guint outcome, guint64 ways, guint64 all_ways);

/* For a chance below 1 that has no fraction worth showing. */
void lab_law_set_float(LabLaw *law, guint outcome, mpf_srcptr chance);

/* The number of successes among `n` independent tries. */
LabLaw *lab_law_new_binomial(guint n, LabRatio chance);

/* The chance of any outcome from `first` to just before `end`. It has a fraction if they all do. */
LabChance lab_law_sum(const LabLaw *law, guint first, guint end);
void lab_chance_clear(LabChance *chance);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabChance, lab_chance_clear)

/* Twelve digits, for files: 0.0277777777778 or 7.05900871578e-779. */
LabText lab_chance_decimal(const LabChance *chance);

/* The same to four digits, for people. */
LabText lab_chance_rounded(const LabChance *chance);

/* For people: 2.778% or 7.06e-777%. Only a sure thing is 100%. */
LabText lab_chance_percent(const LabChance *chance);

/* "1/36 = 2.778%" where the fraction is short enough to take in, else the percentage. */
LabText lab_chance_describe(const LabChance *chance);
