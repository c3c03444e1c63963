/* An experiment played by hand. The page turns its keys or its actions into real buttons, and keeps
 * its score apart from the simulation's tally. */
#pragma once

#include "core/experiment.h"
#include "draw/figure.h"

#define LAB_KEY_ERASE '\b'
#define LAB_KEY_ENTER '\n'

/* What a game's picture depends on besides the game. */
typedef struct {
    int lit_part;    /* under the pointer or the arrow keys, or LAB_NO_PART */
    double progress; /* of showing the last move, from 0 to 1 */
} LabGameMoment;

typedef struct {
    /* The characters that it takes. With no actions they get buttons, with a | between rows. */
    const char *keys;

    /* The model must outlast the game. All that is hidden comes from the seed. */
    void *(*begin)(const LabModel *model, guint32 seed);
    void (*end)(void *game);

    /* FALSE leaves the key to the picture, where Enter chooses the lit part. */
    gboolean (*press)(void *game, char key);

    /* Optional: the untranslated labels of its buttons, ending in NULL. */
    const char *const *actions;
    gboolean (*can_act)(const void *game, guint action);
    void (*act)(void *game, guint action);

    /* Optional: the parts of the picture that can be chosen now, by a click or by the arrow keys.
     * `sheet` has the size and look of the last canvas, and cannot be drawn on. */
    int (*count_parts)(const void *game);
    int (*part_at)(const void *game, const LabCanvas *sheet, double x, double y);
    char *(*describe_part)(const void *game, int part);
    void (*choose_part)(void *game, int part);

    /* Optional: how long the picture takes to show the last move; 0 if nothing moves. */
    double (*move_seconds)(const void *game);

    /* What has just happened and what to do next, and the score so far. */
    char *(*describe)(const void *game);
    char *(*describe_score)(const void *game);

    void (*draw)(const void *game, const LabGameMoment *moment, LabCanvas *canvas);
} LabGame;
