#include "cli/board-check.h"

#include "board/marking.h"
#include "board/trace.h"
#include "cli/command.h"
#include "core/csv.h"
#include "core/input.h"

typedef struct {
    const char *name;
    const char *result, *message;
    const LabMark *mark;
    gboolean has_move;
} Check;

/* A file's name may hold a line break, or what would steer a terminal. */
static void append_on_one_line(GString *text, const char *words)
{
    for (const char *at = words; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(text, g_unichar_iscntrl(character) ? 0xFFFD : character);
    }
}

static void append_text(GString *text, const Check *check)
{
    append_on_one_line(text, check->name);
    g_string_append(text, ": ");
    append_on_one_line(text, check->message);
    g_string_append_c(text, '\n');
}

static void append_cell(GString *text, gboolean exists, int number)
{
    g_string_append_c(text, ',');
    if (exists)
        lab_append_whole(text, number);
}

static void append_csv(GString *text, const Check *check)
{
    const LabMark *mark = check->mark;
    const LabPlace places[] = {mark->from, mark->expected, mark->found};
    lab_csv_append_text(text, check->name);
    g_string_append_printf(text, ",%s", check->result);
    append_cell(text, check->has_move, (int)mark->move);
    append_cell(text, mark->rule != LAB_RULE_START, (int)mark->rule);
    append_cell(text, mark->line > 0, (int)mark->line);
    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        append_cell(text, lab_place_exists(places[i]), places[i].row);
        append_cell(text, lab_place_exists(places[i]), places[i].column);
    }
    g_string_append_c(text, ',');
    lab_csv_append_text(text, check->message);
    g_string_append_c(text, '\n');
}

static json_t *whole_json(gboolean exists, guint number)
{
    return exists ? json_integer(number) : json_null();
}

static json_t *place_json(LabPlace place)
{
    return lab_place_exists(place) ? json_pack("[ii]", place.row, place.column) : json_null();
}

static json_t *check_json(const Check *check)
{
    const LabMark *mark = check->mark;
    return json_pack("{ss ss so so so so so so so ss}", "file", check->name, "result",
                     check->result, "move", whole_json(check->has_move, mark->move), "rule",
                     whole_json(mark->rule != LAB_RULE_START, mark->rule), "line",
                     whole_json(mark->line > 0, mark->line), "from", place_json(mark->from),
                     "expected", place_json(mark->expected), "found", place_json(mark->found),
                     "cell", place_json(mark->cell), "message", check->message);
}

int lab_check_outputs(const LabBoard *board, const LabDrop *drop, GStrv paths, LabFormat format)
{
    const LabMark no_mark = {
        .from = LAB_NOWHERE, .expected = LAB_NOWHERE, .found = LAB_NOWHERE, .cell = LAB_NOWHERE};
    g_autoptr(GString) text = g_string_new(NULL);
    json_t *checks = format == LAB_FORMAT_JSON ? json_array() : NULL;
    gboolean differs = FALSE, unreadable = FALSE;
    if (format == LAB_FORMAT_CSV)
        g_string_append(text, "file,result,move,rule,line,from_row,from_column,expected_row,"
                              "expected_column,found_row,found_column,message\n");

    for (GStrv path = paths; *path; path++) {
        g_autofree char *name = NULL;
        g_autoptr(GError) error = NULL;
        g_autoptr(GInputStream) stream = lab_open_path(*path, &name, &error);
        g_autoptr(LabMark) mark = stream ? lab_mark_read(board, drop, stream, &error) : NULL;
        g_autofree char *message = g_utf8_make_valid(mark ? mark->sentence : error->message, -1);
        const Check check = {name, mark ? lab_mark_id(mark->kind) : "unreadable", message,
                             mark ? mark : &no_mark, mark && mark->kind != LAB_MARK_MATCH};
        unreadable |= !mark;
        differs |= check.has_move;

        if (format == LAB_FORMAT_JSON)
            json_array_append_new(checks, check_json(&check));
        else if (format == LAB_FORMAT_CSV)
            append_csv(text, &check);
        else
            append_text(text, &check);
        lab_write(text);
    }
    if (checks)
        lab_write_json(json_pack("{si ss si so}", "column", lab_drop_move(drop, 0)->column,
                                 "ending", lab_ending_id(drop->ending), "moves",
                                 (int)lab_drop_last(drop), "checks", checks));
    return unreadable ? LAB_EXIT_FILE : differs ? LAB_EXIT_DIFFERS : LAB_EXIT_DONE;
}
