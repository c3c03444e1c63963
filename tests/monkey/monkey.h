/* The real window, linked with a monkey that uses it at random. See docs/development.md. */
#pragma once

#include <adwaita.h>

#define MONKEY_PICK(array) ((array)[monkey_below(G_N_ELEMENTS(array))])

guint monkey_below(guint bound);

/* Does one thing in the window. */
void monkey_act(GtkWindow *window);
void monkey_start_run(GtkWindow *window);

/* One of the files in the current folder, which is the monkey's own. */
GFile *monkey_pick_file(void);

/* Answers the file dialog, if one is open. */
gboolean monkey_answer_file_dialog(void);
