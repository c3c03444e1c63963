/* The menus of exports. They find what is on screen by themselves, so a page need do nothing. */
#pragma once

#include "app/figure-view.h"

/* Makes the button list all that the page on show can export, and gives it the window's keys. */
void lab_export_button_set_up(GtkMenuButton *button);

/* Gives a figure its own menu, on a right click or the Menu key. */
void lab_export_menu_attach(LabFigureView *view);
