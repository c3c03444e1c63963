/* A drop in words, and as the text that the classic exercise prints. */
#pragma once

#include "board/all-drops.h"

/* "landed": the same in every language. */
const char *lab_ending_id(LabEnding ending);

char *lab_drop_describe_ending(const LabDrop *drop);
char *lab_drop_end_describe(const LabDropEnd *end);
char *lab_all_drops_describe(const LabAllDrops *drops);

/* "Down to row 1" and "Round 1, rule 1: the cell below is open". */
char *lab_move_describe(const LabMove *move);
char *lab_move_describe_cause(const LabMove *move);

/* Whether the trace of this board shows it after each move, unless asked otherwise. */
gboolean lab_trace_shows_boards(const LabBoard *board);

/* The trace comes in parts, because with a large board the whole can run to gigabytes.
 * Appends part number `part`, or returns FALSE when there are no more. */
gboolean lab_trace_append(GString *text, const LabBoard *board, const LabDrop *drop,
                          gboolean boards, guint part);
