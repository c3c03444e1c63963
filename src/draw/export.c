#include "draw/export.h"

#include "core/error.h"
#include "core/i18n.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

#define POINTS_IN_UNIT 0.6 /* so that a plate fits across a page */

static const char *const extensions[LAB_EXPORT_FORMATS] = {
    [LAB_EXPORT_SVG] = ".svg", [LAB_EXPORT_PDF] = ".pdf", [LAB_EXPORT_PNG] = ".png"};

const char *lab_export_extension(LabExportFormat format)
{
    return extensions[format];
}

gboolean lab_export_format_of(const char *name, LabExportFormat *format)
{
    const char *extension = strrchr(name, '.');
    for (LabExportFormat each = 0; extension && each < LAB_EXPORT_FORMATS; each++) {
        if (g_ascii_strcasecmp(extension, extensions[each]) == 0) {
            *format = each;
            return TRUE;
        }
    }
    return FALSE;
}

cairo_status_t lab_export_append(void *string, const unsigned char *bytes, unsigned int length)
{
    g_string_append_len(string, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *begin_file(const LabPlate *plate, LabExportFormat format, LabBox box,
                                   GString *file)
{
    cairo_surface_t *surface = NULL;
    if (format == LAB_EXPORT_PNG)
        return cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)box.width, (int)box.height);
    if (format == LAB_EXPORT_SVG) {
        surface =
            cairo_svg_surface_create_for_stream(lab_export_append, file, box.width, box.height);
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    } else {
        surface =
            cairo_pdf_surface_create_for_stream(lab_export_append, file, box.width, box.height);
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, plate->caption->title);
    }
    return surface;
}

/* XML has no way to write control characters, not even escaped. */
static void append_xml_text(GString *xml, const char *text)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = text; at && *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const gboolean allowed = letter >= ' ' && letter != 0xFFFE && letter != 0xFFFF;
        g_string_append_unichar(plain, allowed ? letter : ' ');
    }
    g_autofree char *escaped = g_markup_escape_text(plain->str, -1);
    g_string_append(xml, escaped);
}

/* Cairo writes letters as outlines, which no search or screen reader can read. */
static void describe_svg(GString *svg, const LabCaption *caption)
{
    const char *const lines[] = {caption->subject, caption->note, caption->facts->str};
    g_autoptr(GString) xml = g_string_new("\n<title>");

    append_xml_text(xml, caption->title);
    g_string_append(xml, "</title>\n<desc>");
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        append_xml_text(xml, lines[i]);
        g_string_append(xml, lines[i] ? "\n" : "");
    }
    g_string_append(xml, "</desc>");
    g_string_insert(svg, strchr(strstr(svg->str, "<svg"), '>') + 1 - svg->str, xml->str);
}

GBytes *lab_plate_export(const LabPlate *plate, LabExportFormat format, GError **error)
{
    static const double scales[] = {[LAB_EXPORT_SVG] = 1,
                                    [LAB_EXPORT_PDF] = POINTS_IN_UNIT,
                                    [LAB_EXPORT_PNG] = LAB_PLATE_SCALE};
    const LabBox box = {0, 0, scales[format] * plate->width, scales[format] * plate->height};
    g_autoptr(GString) file = g_string_new(NULL);
    cairo_surface_t *surface = begin_file(plate, format, box, file);
    cairo_t *cr = cairo_create(surface);

    lab_plate_paint(plate, cr, box);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (!status && format == LAB_EXPORT_PNG)
        status = cairo_surface_write_to_png_stream(surface, lab_export_append, file);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);

    if (status) {
        g_set_error(error, LAB_ERROR, LAB_ERROR_FILE, _("The picture cannot be made: %s."),
                    cairo_status_to_string(status));
        return NULL;
    }
    if (format == LAB_EXPORT_SVG)
        describe_svg(file, plate->caption);
    return g_string_free_to_bytes(g_steal_pointer(&file));
}

GBytes *lab_figure_export(LabFigure *figure, LabExportFormat format, GError **error)
{
    g_autoptr(LabPlate) plate = lab_plate_new(figure);
    if (plate)
        return lab_plate_export(plate, format, error);
    g_set_error_literal(error, LAB_ERROR, LAB_ERROR_FILE, _("There is nothing to draw."));
    return NULL;
}
