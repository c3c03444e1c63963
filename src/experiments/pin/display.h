/* The screen of a card reader: a caption, a box for each digit, and a line beneath them. */
#pragma once

#include "draw/canvas.h"

typedef enum {
    LAB_PIN_OPEN,
    LAB_PIN_WRONG,
    LAB_PIN_RIGHT
} LabPinVerdict;

typedef struct {
    const char *pattern;
    const char *typed; /* as long as the pattern, with a ? for each box that is still empty */
    const char *caption;
    const char *footnote;
    LabPinVerdict verdict;
} LabPinDisplay;

void lab_pin_display_draw(LabCanvas *canvas, LabBox box, const LabPinDisplay *display);
