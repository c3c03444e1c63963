#include "board/caption.h"

#include "board/picture.h"
#include "board/trace.h"
#include "core/i18n.h"

#include <math.h>
#include <string.h>

#define ROOMY_CELL 0.09 /* of the figure's width; a small board gets no larger cells */
#define NUMBERS_ROOM 0.06

static LabCaption *begin(const LabBoardPicture *picture)
{
    const char *name = picture->name ? picture->name : "";
    const char *dot = strrchr(name, '.');
    g_autofree char *stem = g_strndup(name, dot ? (gsize)(dot - name) : strlen(name));
    g_autofree char *file = g_strjoin(" ", _("Board"), stem, NULL);
    LabCaption *caption = lab_caption_new(_("Board"), file);

    caption->subject = picture->edited ? g_strdup_printf(_("%s, edited"), name) : g_strdup(name);
    return caption;
}

static void add_rules(LabCaption *caption, LabDropRules rules)
{
    if (rules.rounds != LAB_ALL_ROUNDS)
        lab_caption_add_fact(caption, _("Rounds"), lab_format_whole(rules.rounds).text);
    if (rules.solid_pegs)
        lab_caption_add_fact(caption, _("Solid pegs"), NULL);
}

static void add_drop(LabCaption *caption, const LabDrop *drop, double moment)
{
    const guint move = (guint)ceil(moment);
    lab_caption_add_fact(caption, _("Start column"),
                         lab_text("%d", lab_drop_move(drop, 0)->column).text);
    lab_caption_take_note(caption, moment == lab_drop_last(drop)
                                       ? lab_drop_describe_ending(drop)
                                       : lab_move_describe(lab_drop_move(drop, move)));
}

LabCaption *lab_board_caption(const LabFigure *figure)
{
    const LabBoardPicture *picture = (const LabBoardPicture *)figure;
    const LabBoard *board = picture->board;
    LabCaption *caption = begin(picture);

    caption->shape =
        NUMBERS_ROOM + board->rows * fmin(ROOMY_CELL, (1 - NUMBERS_ROOM) / board->columns);
    lab_caption_add_fact(caption, _("Rows"), lab_format_whole(board->rows).text);
    lab_caption_add_fact(caption, _("Columns"), lab_format_whole(board->columns).text);
    if (picture->paths) {
        lab_caption_add_fact(caption, _("A ball from every column"), NULL);
        lab_caption_take_note(caption, lab_all_drops_describe(picture->paths));
    }
    if (picture->drop)
        add_drop(caption, picture->drop, picture->moment);
    if (picture->drop || picture->paths)
        add_rules(caption, picture->drop ? picture->drop->rules : picture->paths->rules);
    return caption;
}
