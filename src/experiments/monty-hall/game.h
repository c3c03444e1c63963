#pragma once

#include "draw/game.h"

typedef enum {
    LAB_HALL_ANY_DOOR,
    LAB_HALL_STAY,
    LAB_HALL_SWITCH,
    LAB_HALL_AGAIN,
} LabHallAction;

extern const LabGame lab_monty_hall_game;
