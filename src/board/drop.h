/* The path of one ball through a board. In each round:
 *   1. If the cell below is open, move down.
 *   2. If the cell on the left is a peg, move right.
 *   3. Only if 2 made no move: if the cell on the right is a peg, move left. */
#pragma once

#include "board/board.h"

typedef enum {
    LAB_RULE_START, /* no move: where the ball begins */
    LAB_RULE_DOWN,
    LAB_RULE_RIGHT,
    LAB_RULE_LEFT,
} LabRule;

typedef enum {
    LAB_ENDING_LANDED,  /* on the bottom row */
    LAB_ENDING_RESTING, /* the last round made no move */
    LAB_ENDING_TRAPPED, /* back where an earlier round began */
    LAB_ENDING_STOPPED, /* the chosen number of rounds is done */
} LabEnding;

#define LAB_MOST_ROUNDS 1000000000
#define LAB_ALL_ROUNDS G_MAXINT

typedef struct {
    int rounds;
    gboolean solid_pegs; /* a move onto a peg is not made */
} LabDropRules;

typedef struct {
    int row, column;
} LabPlace;

#define LAB_NOWHERE ((LabPlace){-1, -1})

static inline gboolean lab_place_exists(LabPlace place)
{
    return place.row >= 0;
}

typedef struct {
    int row, column; /* after the move */
    int round;       /* from 1 */
    LabRule rule;
} LabMove;

typedef struct {
    GArray *moves; /* of LabMove, beginning with the start */
    LabEnding ending;
    int rounds;
    LabDropRules rules;
} LabDrop;

/* How a drop ends, without the way there. */
typedef struct {
    int start; /* the column */
    LabEnding ending;
    LabPlace place;
    int rounds;
    guint moves;
} LabDropEnd;

/* Drops a ball from an open cell of the top row. `moves` gets the start and each move after it,
 * and must have room for lab_drop_most_moves(). */
LabDropEnd lab_drop_play(const LabBoard *board, int column, LabDropRules rules, LabMove *moves);
guint lab_drop_most_moves(const LabBoard *board);

gboolean lab_drop_check_start(const LabBoard *board, int column, GError **error);

/* Fails if no ball can start in that column. */
LabDrop *lab_drop_new(const LabBoard *board, int column, LabDropRules rules, GError **error);
void lab_drop_free(LabDrop *drop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabDrop, lab_drop_free)

static inline const LabMove *lab_drop_move(const LabDrop *drop, guint index)
{
    return &g_array_index(drop->moves, LabMove, index);
}

static inline guint lab_drop_last(const LabDrop *drop)
{
    return drop->moves->len - 1;
}

LabDropEnd lab_drop_end(const LabDrop *drop);
