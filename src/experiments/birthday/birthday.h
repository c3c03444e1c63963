/* The birthday problem. Each person in a room is born on any day of the year, all equally likely.
 * With n people and d days, all birthdays differ in d x (d - 1) x ... x (d - n + 1) of d^n ways. */
#pragma once

#include "core/experiment.h"

enum {
    LAB_BIRTHDAY_MOST_PEOPLE = 1000,
    LAB_BIRTHDAY_MOST_DAYS = 1000000,
    LAB_BIRTHDAY_BATCH_DRAWS = 8 * LAB_UNIFORM_BATCH,
};

typedef struct {
    LabModel model;
    guint people, days;
    LabText dates[366]; /* see calendar.h */
} LabBirthday;

typedef struct {
    LabRecord record;
    guint32 days[]; /* of each person, from 0 */
} LabRoom;

extern const LabExperiment lab_birthday_experiment;

guint lab_birthday_batch(const LabBirthday *birthday);
guint lab_birthday_play(const LabModel *model, LabStream *stream, const LabSlice *slice);

/* For each of the first `people`, the first person who was born on the same day. */
void lab_room_find_elders(const LabRoom *room, guint people, guint16 *elders);

static inline guint lab_birthday_pairs(const LabBirthday *birthday)
{
    return birthday->people * (birthday->people - 1) / 2;
}
