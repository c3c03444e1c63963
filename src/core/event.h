/* A range of outcomes that the user asks about. */
#pragma once

#include "core/experiment.h"
#include "core/tally.h"

typedef struct {
    gboolean chosen;
    guint first, end; /* outcomes; `end` is the one after the last, so an event can be empty */
} LabEvent;

static inline gboolean lab_event_holds(LabEvent event, guint outcome)
{
    return event.chosen && outcome >= event.first && outcome < event.end;
}

static inline gboolean lab_event_equal(LabEvent one, LabEvent other)
{
    return one.chosen == other.chosen && one.first == other.first && one.end == other.end;
}

/* Values, as "7", "7..9", "10.." or "..3", or the name of an outcome. Where no outcome is a
 * quantity, names take the place of values. */
gboolean lab_event_parse(const LabModel *model, const char *text, LabEvent *event, GError **error);

guint64 lab_event_count(LabEvent event, const LabTally *tally);

/* "Total of a roll: 7 to 9" */
char *lab_event_describe(const LabModel *model, LabEvent event);
