#include "board/shape.h"

gboolean lab_lines_measure(LabScanner scanner, LabLines *lines)
{
    LabField start = {0}, field;
    gsize width = 0;
    *lines = (LabLines){0};
    for (gboolean more = TRUE; more; width += more ? field.length : 0) {
        more = lab_scanner_next(&scanner, &field);
        if (more && !lab_field_is_cells(&field))
            return FALSE;
        if (more && !field.first_in_line && start.text)
            continue;

        if (lines->count == 1)
            lines->width = width;
        if (width != lines->width && !lines->odd_line.text) {
            lines->odd_line = start;
            lines->odd_width = width;
        }
        if (more) {
            start = field;
            width = 0;
            lines->count++;
        }
    }
    return TRUE;
}

gboolean lab_lines_lack_size(const LabLines *lines, gboolean only_cells, const LabField start[3])
{
    if (only_cells && lines->count > 1 && !lines->odd_line.text) {
        /* "10 10" is as wide as the "0 1 1 0" below it, but is a size. */
        if (*start[0].text == '1' && *start[1].text == '1' &&
            start[0].length + start[1].length > 2 && start[2].length == 1)
            return FALSE;
        /* "1", "1", "0" on three lines is a board of one cell. */
        return !(lines->count == 3 && lines->width == 1 && *start[0].text == '1' &&
                 *start[1].text == '1');
    }

    /* No size begins like these. */
    if (start[0].length > 2 && *start[0].text == '0')
        return lab_field_is_cells(&start[0]);
    return start[2].text && start[2].line == start[0].line && lab_field_is_cells(&start[0]) &&
           lab_field_is_cells(&start[1]) &&
           ((start[0].length == 1 && *start[0].text == '0') ||
            (start[1].length == 1 && *start[1].text == '0'));
}

gboolean lab_title_looks_like_row(const LabScanner *scanner, gsize width)
{
    const LabField *title = &scanner->title;
    LabScanner line = lab_scanner_of_title(scanner);
    LabField field;
    int lead = 0;
    while (lab_scanner_next(&line, &field))
        lead += lab_field_is_cells(&field) ? 1 : -1;
    const gsize cells = lab_field_count(title, "01");
    return 2 * cells >= width &&
           (lead > 0 || 2 * cells > title->length - lab_field_count(title, " \t,;\""));
}
