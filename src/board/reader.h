/* Board files, as people type them and as spreadsheets save them. See docs/board.md. */
#pragma once

#include "board/board.h"
#include "core/input.h"

enum {
    LAB_BOARD_MOST_BYTES = 32 * 1024 * 1024
};

/* What a file holds besides its board. */
typedef enum {
    LAB_EXTRA_TITLE = 1,
    LAB_EXTRA_COMMENTS = 2,
    LAB_EXTRA_NUMBERS = 4,
    LAB_EXTRA_SPREADSHEET = 8,
    LAB_EXTRA_LINES = 16, /* of another length than the size says */
} LabExtras;

/* `name` begins each message. `*notice` is set to what the user should know of a board that was
 * read all the same, or to NULL. `extras` may be NULL. No bytes, after a failure to read, are no
 * board. */
LabBoard *lab_board_parse(GBytes *bytes, const char *name, char **notice, LabExtras *extras,
                          GError **error);

/* These stop reading at the limit, so an endless stream is refused. */
GBytes *lab_board_load_text(GFile *file, const char *name, GError **error);
LabBoard *lab_board_read(GInputStream *stream, const char *name, char **notice, GError **error);
LabBoard *lab_board_load(GFile *file, const char *name, char **notice, GError **error);

/* The path - is standard input. `*name` is set to what messages call the file. */
LabBoard *lab_board_load_path(const char *path, char **name, char **notice, GError **error);
