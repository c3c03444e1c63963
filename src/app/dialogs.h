/* Errors, questions, brief news, and the choice of files, over the window that holds `widget`. */
#pragma once

#include <gtk/gtk.h>

void lab_show_error(gpointer widget, const char *heading, const char *message);

/* Plain text that goes away by itself. */
void lab_show_toast(gpointer widget, const char *text);

/* Puts the text on the clipboard, and says so. */
void lab_copy_text(gpointer widget, const char *text, const char *news);

typedef enum {
    LAB_ANSWER_CANCEL,
    LAB_ANSWER_RISKY, /* loses something */
    LAB_ANSWER_OTHER,
    LAB_ANSWER_SAFE,
} LabAnswer;

typedef struct {
    const char *heading, *message;
    const char *risky, *safe, *other; /* the labels of the buttons; any may be NULL */
} LabPrompt;

typedef void (*LabAnswered)(gpointer data, LabAnswer answer);
/* To close the dialog that this returns is to cancel. */
GtkWindow *lab_ask(gpointer widget, const LabPrompt *question, LabAnswered answered, gpointer data);

/* `chosen` is not called if the user cancels. */
typedef void (*LabFileChosen)(gpointer widget, GFile *file);
void lab_choose_file_to_open(gpointer widget, const char *title, LabFileChosen chosen);

typedef void (*LabFilesChosen)(gpointer widget, GListModel *files);
void lab_choose_files_to_open(gpointer widget, const char *title, LabFilesChosen chosen);

/* Begins in the folder of `beside`, if that is not NULL. `chosen` gets `data`, and NULL for the
 * file if the user cancels. */
void lab_choose_file_to_save(gpointer widget, const char *title, const char *suggested_name,
                             GFile *beside, LabFileChosen chosen, gpointer data);

/* Replaces the file whole or not at all, in a thread. `saved` gets NULL, or what to tell the user
 * of a failure. */
typedef void (*LabFileSaved)(gpointer data, const char *failure);
void lab_save(gpointer widget, GFile *file, GBytes *contents, LabFileSaved saved, gpointer data);

/* How lab_save ends, for one who has written the file in another way. */
void lab_tell_of_saving(gpointer widget, GFile *file, const GError *error, LabFileSaved saved,
                        gpointer data);

/* A LabFileSaved that shows the failure. */
void lab_tell_of_failure(gpointer widget, const char *failure);

/* Asks where to, saves, and tells of a failure. Takes over `contents`. */
void lab_save_as(gpointer widget, const char *title, const char *suggested_name, GBytes *contents);

/* The file's name without its folder, fit to show. */
char *lab_file_name(GFile *file);
