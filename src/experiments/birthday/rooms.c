/* The rooms of a batch. Every birthday is drawn first. In small rooms each pair is then compared,
 * many rooms at a time; in large ones each person ticks off a day in a calendar. */
#include "experiments/birthday/birthday.h"

#include "core/simd.h"
#include "core/tally.h"

#include <string.h>

enum {
    DRAWS = LAB_BIRTHDAY_BATCH_DRAWS,
    MOST_NARROW_DAYS = 2048, /* beyond this, 16 bits would too often have to be drawn again */
    MOST_COMPARED = 64,      /* people */
    SIDE_BY_SIDE = 64,       /* rooms */
    CALENDAR_DAYS = 1 << 17,
};

typedef struct {
    union {
        _Alignas(32) guint16 narrow[DRAWS];
        guint32 wide[DRAWS];
    };
    guint16 shared[DRAWS];
    gsize rooms, people;
} Batch;

LAB_KERNEL guint32 day_at(const Batch *batch, gboolean wide, gsize index)
{
    return wide ? batch->wide[index] : batch->narrow[index];
}

typedef guint16 Narrow __attribute__((vector_size(32), may_alias));
typedef guint32 Wide __attribute__((vector_size(32), may_alias));

/* Rooms come in groups, and a group has a row for each person. */
LAB_KERNEL void compare_pairs(Batch *batch, gboolean wide)
{
    enum {
        VECTORS = 4 /* as many as stay in registers */
    };
    const gsize row = SIDE_BY_SIDE * (wide ? sizeof(guint32) : sizeof(guint16)) / sizeof(Wide);
    const gsize lanes = VECTORS * (SIDE_BY_SIDE / row);
    for (gsize room = 0; room < batch->rooms; room += lanes) {
        const Wide *days = (const Wide *)batch->wide + room / SIDE_BY_SIDE * batch->people * row +
                           room % SIDE_BY_SIDE / lanes * VECTORS;
        Wide same[VECTORS] = {{0}};
        for (const Wide *one = days + row; one < days + batch->people * row; one += row)
            for (const Wide *other = days; other < one; other += row)
                for (gsize i = 0; i < VECTORS; i++)
                    same[i] |= wide ? (Wide)(one[i] == other[i])
                                    : (Wide)((Narrow)one[i] == (Narrow)other[i]);

        union {
            Wide vectors[VECTORS];
            guint16 narrow[SIDE_BY_SIDE];
            guint32 wide[SIDE_BY_SIDE / 2];
        } flags = {{same[0], same[1], same[2], same[3]}};
        for (gsize i = 0; i < lanes; i++)
            batch->shared[room + i] = (wide ? flags.wide[i] : flags.narrow[i]) & 1;
    }
}

LAB_KERNEL gboolean is_among(const guint32 *days, gsize count, guint32 day)
{
    guint32 found = 0;
    for (gsize i = 0; i < count; i++)
        found |= -(guint32)(days[i] == day);
    return found != 0;
}

/* The people of a room come one after another. Each room has a mark of its own, so the calendar is
 * not wiped between rooms. A longer year wraps round it, and there a mark is only a hint. */
LAB_KERNEL void tick_off(Batch *batch, gboolean wide, guint days)
{
    G_STATIC_ASSERT(DRAWS / (MOST_COMPARED + 1) <= G_MAXUINT8);
    guint8 calendar[CALENDAR_DAYS];
    memset(calendar, 0, MIN(days, CALENDAR_DAYS));
    for (gsize room = 0; room < batch->rooms; room++) {
        const gsize first = room * batch->people, end = first + batch->people;
        const guint8 mark = (guint8)(room + 1);
        gsize at = first;
#pragma GCC unroll 4
        for (; at < end; at++) {
            const guint32 day = day_at(batch, wide, at);
            if (G_UNLIKELY(calendar[day % CALENDAR_DAYS] == mark) &&
                (!wide || days <= CALENDAR_DAYS || is_among(batch->wide + first, at - first, day)))
                break;
            calendar[day % CALENDAR_DAYS] = mark;
        }
        batch->shared[room] = at < end;
    }
}

LAB_KERNEL void search_kernel(Batch *batch, guint days)
{
    if (batch->people <= MOST_COMPARED && days <= MOST_NARROW_DAYS)
        compare_pairs(batch, FALSE);
    else if (batch->people <= MOST_COMPARED)
        compare_pairs(batch, TRUE);
    else if (days <= MOST_NARROW_DAYS)
        tick_off(batch, FALSE, days);
    else
        tick_off(batch, TRUE, days);
}
LAB_DISPATCH(search, (Batch * batch, guint days), (batch, days))

static void record_room(const Batch *batch, gboolean wide, gsize index, LabRoom *room)
{
    const gsize group = batch->people <= MOST_COMPARED ? SIDE_BY_SIDE : 1;
    const gsize first = index / group * group * batch->people + index % group;
    room->record.outcome = batch->shared[index];
    for (gsize person = 0; person < batch->people; person++)
        room->days[person] = day_at(batch, wide, first + person * group);
}

guint lab_birthday_batch(const LabBirthday *birthday)
{
    const guint rooms = DRAWS / birthday->people;
    return birthday->people <= MOST_COMPARED ? rooms - rooms % SIDE_BY_SIDE : rooms;
}

guint lab_birthday_play(const LabModel *model, LabStream *stream, const LabSlice *slice)
{
    const LabBirthday *birthday = (const LabBirthday *)model;
    const gboolean wide = birthday->days > MOST_NARROW_DAYS;
    const guint rooms = lab_birthday_batch(birthday), count = lab_slice_length(slice, rooms);
    Batch batch;
    batch.rooms = rooms;
    batch.people = birthday->people;
    gsize drawn = 0;
    do {
        if (wide)
            lab_stream_uniform_wide(stream, birthday->days, batch.wide + drawn, LAB_UNIFORM_BATCH);
        else
            lab_stream_uniform(stream, (guint16)birthday->days, batch.narrow + drawn);
        drawn += LAB_UNIFORM_BATCH;
    } while (drawn < batch.rooms * batch.people);
    search(&batch, birthday->days);

    lab_count_outcomes(batch.shared + slice->first, count, model->n_outcomes, slice->counts);
    const guint first_record = slice->records ? lab_records_grow(slice->records, count) : 0;
    for (guint i = 0; slice->records && i < count; i++)
        record_room(&batch, wide, slice->first + i,
                    lab_records_at(slice->records, first_record + i));
    return rooms;
}
