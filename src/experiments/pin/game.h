#pragma once

#include "draw/game.h"

#define LAB_PIN_KEYS "123|456|789|\b0\n"

extern const LabGame lab_pin_game;
