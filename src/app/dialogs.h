/* Errors, brief news, and the choice of files, over the window that holds `widget`. */
#pragma once

#include <gtk/gtk.h>

void lab_show_error(gpointer widget, const char *heading, const char *message);

/* Plain text that goes away by itself. */
void lab_show_toast(gpointer widget, const char *text);

/* `chosen` is not called if the user cancels. */
typedef void (*LabFileChosen)(gpointer widget, GFile *file);
void lab_choose_file_to_open(gpointer widget, const char *title, LabFileChosen chosen);

/* Asks where to, then replaces that file whole or not at all. Takes over `contents`. */
void lab_save_as(gpointer widget, const char *title, const char *suggested_name, GBytes *contents);

/* The file's name without its folder, fit to show. */
char *lab_file_name(GFile *file);
