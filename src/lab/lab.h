/* A lab: all that it takes to set a page up again and get the same result. See docs/labs.md. */
#pragma once

#include "board/drop.h"
#include "core/event.h"
#include "core/groups.h"

#define LAB_PAGE_BOARD "board"
#define LAB_PAGE_QUIZ "quiz"

/* The settings of the Board page. */
enum {
    LAB_DROP_FILE,
    LAB_DROP_COLUMN,
    LAB_DROP_ROUNDS,
    LAB_DROP_SOLID_PEGS,
    LAB_DROP_ALL_COLUMNS
};

typedef struct {
    const char *page; /* interned: one of the two above, or an experiment's id */
    LabSettings *settings;
    char *title, *instructions; /* plain text; either may be empty */
    gboolean theory_hidden;
    gboolean has_seed; /* without one, each opening takes a fresh seed */
    guint32 seed;

    /* The rest is for experiments. */
    LabModel *model;
    guint64 trials;
    gboolean waits; /* the window leaves the trials for the pupil to run */
    gboolean mystery;
    gboolean against_fair;
    LabEvent event;
    LabGroups *groups; /* real throws */
} Lab;

/* NULL for a page that does not exist. */
const LabSetting *lab_page_settings(const char *page);

/* With the page's initial settings, or a copy of these. */
Lab *lab_new(const char *page);
Lab *lab_new_with(const char *page, const LabSettings *settings);
void lab_free(Lab *lab);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lab, lab_free)

/* Checks the settings together and, for an experiment, makes the model. */
gboolean lab_prepare(Lab *lab, GError **error);

/* In characters. */
enum {
    LAB_LONGEST_TITLE = 100,
    LAB_LONGEST_INSTRUCTIONS = 10000
};

gboolean lab_check_words(const Lab *lab, GError **error);

/* A lab for the Board page. It takes over the board, and with no ball the column is below 0. */
Lab *lab_new_drop(LabValue board, int column, LabDropRules rules, gboolean all_columns);
LabDropRules lab_drop_rules(const Lab *lab);
