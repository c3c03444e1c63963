/* The command line of an experiment, with its options made from the settings table. */
#pragma once

#include "cli/command.h"
#include "cli/figure-writer.h"
#include "core/event.h"
#include "core/groups.h"

typedef struct {
    LabModel *model;
    guint64 trials;
    guint32 seed;
    gboolean fresh_seed;
    guint threads; /* 0 for every core */
    LabFormat format;
    gboolean each;
    gboolean against_fair;
    LabEvent event;
    guint samples; /* 0 for one run */
    char *figure;  /* its file, or NULL */
    LabView view;
    GStrv observed;    /* the paths of real results, or NULL */
    LabGroups *groups; /* real results that are at hand, or NULL. With neither, it simulates */
} LabRequest;

gboolean lab_request_parse(LabRequest *request, const LabExperiment *experiment, char **arguments,
                           GError **error);
void lab_request_clear(LabRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabRequest, lab_request_clear)

/* Refuses a view that real results cannot give. */
gboolean lab_check_real_view(LabView view, GError **error);

/* Writes the results, and returns the exit status. */
int lab_carry_out(const LabRequest *request, GError **error);
