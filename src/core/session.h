/* One tally as the window builds it up: by single steps, by animation and at full speed, in any
 * mix. It has no clock of its own; times are in seconds and come from the caller.
 *
 * An animated trial is decided when it is launched, but joins the tally only when it lands. */
#pragma once

#include "core/experiment.h"
#include "core/history.h"

typedef enum {
    LAB_SESSION_IDLE,    /* though the last trials may still be in flight */
    LAB_SESSION_PLAYING, /* animated, until paused */
    LAB_SESSION_RUNNING, /* up to a number of trials, animated or at full speed */
} LabSessionMode;

typedef struct LabSession LabSession;

/* The session holds the records of the latest `kept` trials that have landed. */
LabSession *lab_session_new(LabModel *model, guint32 seed, guint kept);
void lab_session_free(LabSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabSession, lab_session_free)

/* How long a trial flies when there is no hurry. */
void lab_session_set_longest_flight(LabSession *session, double seconds);

/* Fast trials fly for a shorter time, so that no more than `crowd` are in the air together.
 * With 0, the initial value, they land the moment they are launched. */
void lab_session_set_crowd(LabSession *session, double crowd);

/* Brings a new session to the end of a run of its seed that was done elsewhere. */
void lab_session_skip_to(LabSession *session, const LabTally *tally);

void lab_session_step(LabSession *session, double now);

/* Launches `rate` trials a second until paused. Call it again to change the rate. */
void lab_session_play(LabSession *session, double rate, double now);

/* Launches `count` more trials, `rate` a second. */
void lab_session_animate(LabSession *session, guint64 count, double rate, double now);

/* Does `count` more trials at full speed. */
void lab_session_run(LabSession *session, guint64 count);

/* Launches no more; those in flight still land. Returns the trials that a run had yet to launch. */
guint64 lab_session_pause(LabSession *session);

/* Launches no more, and lands those in flight at once. */
void lab_session_stop(LabSession *session);

/* Launches and lands what is due, or takes the workers' latest tally. */
void lab_session_advance(LabSession *session, double now);

/* Whether lab_session_advance has anything left to do. */
gboolean lab_session_is_busy(const LabSession *session);

LabSessionMode lab_session_mode(const LabSession *session);
LabModel *lab_session_model(const LabSession *session);
guint32 lab_session_seed(const LabSession *session);
const LabTally *lab_session_tally(const LabSession *session);
LabHistory *lab_session_history(const LabSession *session);

/* How much of the current run is done, from 0 to 1. */
double lab_session_progress(const LabSession *session);

/* The trials that a picture should leave room for: those so far, and those of an animated run. */
guint64 lab_session_planned(const LabSession *session);

/* The latest trials in order: first some that have landed, then all in flight. */
LabRecords *lab_session_records(const LabSession *session);

/* How many trials the present rate keeps in the air; 1 for single steps. */
double lab_session_traffic(const LabSession *session);

/* How far a trial has flown: 0 at its launch, 1 as it lands. */
double lab_session_flight(const LabSession *session, guint64 trial, double now);
