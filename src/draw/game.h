/* An experiment played by hand. The page turns its keys into real buttons, and keeps its score
 * apart from the simulation's tally. */
#pragma once

#include "core/experiment.h"
#include "draw/canvas.h"

#define LAB_KEY_ERASE '\b'
#define LAB_KEY_ENTER '\n'

typedef struct {
    /* The characters that it takes, from the keyboard or from buttons, with a | between rows. */
    const char *keys;

    /* The model must outlast the game. All that is hidden comes from the seed. */
    void *(*begin)(const LabModel *model, guint32 seed);
    void (*end)(void *game);

    void (*press)(void *game, char key);

    /* What has just happened and what to do next, and the score so far. */
    char *(*describe)(const void *game);
    char *(*describe_score)(const void *game);

    void (*draw)(const void *game, LabCanvas *canvas);
} LabGame;
