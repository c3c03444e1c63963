/* Which moment of a drop is on show, and where it is heading. Moments are counted in moves, and
 * times in seconds; it has no clock of its own. */
#pragma once

#include <glib.h>

typedef struct {
    double from, since;
    guint target;
    double rate; /* moves a second */
} LabPlayback;

double lab_playback_moment(const LabPlayback *playback, double now);

/* Sets off from the present moment. With an infinite rate it arrives at once. */
void lab_playback_head_for(LabPlayback *playback, guint target, double rate, double now);

/* The move that is under way or was made last; on the way back, the one before it. */
guint lab_playback_move(const LabPlayback *playback, double now);

gboolean lab_playback_has_arrived(const LabPlayback *playback, double now);
