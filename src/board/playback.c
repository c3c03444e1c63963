#include "board/playback.h"

#include <math.h>

double lab_playback_moment(const LabPlayback *playback, double now)
{
    const double travelled = playback->rate * fmax(0, now - playback->since);
    return playback->from <= playback->target ? fmin(playback->from + travelled, playback->target)
                                              : fmax(playback->from - travelled, playback->target);
}

void lab_playback_head_for(LabPlayback *playback, guint target, double rate, double now)
{
    *playback = isinf(rate) ? (LabPlayback){target, now, target, 0}
                            : (LabPlayback){lab_playback_moment(playback, now), now, target, rate};
}

guint lab_playback_move(const LabPlayback *playback, double now)
{
    const double moment = lab_playback_moment(playback, now);
    return (guint)(moment < playback->target ? ceil(moment) : floor(moment));
}

gboolean lab_playback_has_arrived(const LabPlayback *playback, double now)
{
    return lab_playback_moment(playback, now) == playback->target;
}
