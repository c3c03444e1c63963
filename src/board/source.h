/* Where a board came from, and what saving over that would lose. */
#pragma once

#include "board/reader.h"

typedef struct {
    char *name;
    GFile *file;  /* NULL where there is none to save over */
    GBytes *text; /* as last read or written; may be NULL */
    LabExtras extras;
} LabBoardSource;

LabBoardSource *lab_board_source_new(const char *name, GFile *file);
LabBoardSource *lab_board_source_copy(const LabBoardSource *source);
void lab_board_source_free(LabBoardSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LabBoardSource, lab_board_source_free)

/* Reads the file, and fills in the text and the extras. */
LabBoard *lab_board_source_load(LabBoardSource *source, char **notice, GError **error);

/* Whether the file now holds anything else. One that is gone has nothing to lose. */
gboolean lab_board_source_has_changed(const LabBoardSource *source);

/* A line for each thing that saving over the file would lose, or NULL if there is none. */
char *lab_board_source_describe_extras(const LabBoardSource *source);

/* For Save As: a name that ends in .txt, and is another if the file has extras to keep. */
char *lab_board_source_suggest_name(const LabBoardSource *source);
