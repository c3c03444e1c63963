/* The boards that are built in. */
#pragma once

#include <gio/gio.h>

typedef enum {
    LAB_SAMPLES_PLAIN,
    LAB_SAMPLES_GALTON,
    LAB_SAMPLE_GROUPS
} LabSampleGroup;

typedef struct {
    LabSampleGroup group;
    const char *id;    /* its path below data/boards, without .txt */
    const char *title; /* to be translated */
} LabSampleBoard;

/* Ends with one whose id is NULL. */
extern const LabSampleBoard lab_sample_boards[];

/* NULL if there is none. */
const LabSampleBoard *lab_sample_board(const char *id);
GFile *lab_sample_board_file(const LabSampleBoard *sample);

/* Whether this is one of the plain files that the samples are also shipped as, unchanged. */
gboolean lab_is_shipped_sample(GFile *file, GBytes *text);
