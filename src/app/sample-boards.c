#include "app/sample-boards.h"

#include "app/resources.h"
#include "core/i18n.h"

const LabSampleBoard lab_sample_boards[] = {
    {LAB_SAMPLES_PLAIN, "classic", N_("Classic")},
    {LAB_SAMPLES_PLAIN, "zigzag", N_("Zigzag")},
    {LAB_SAMPLES_PLAIN, "squeeze", N_("Squeeze")},
    {LAB_SAMPLES_PLAIN, "trap", N_("Trap")},
    {LAB_SAMPLES_PLAIN, "walls", N_("Walls")},
    {LAB_SAMPLES_PLAIN, "corner", N_("Corner")},
    {LAB_SAMPLES_PLAIN, "cascade", N_("Cascade")},
    {LAB_SAMPLES_GALTON, "galton/funnel", N_("Funnel")},
    {LAB_SAMPLES_GALTON, "galton/two-humps", N_("Two Humps")},
    {LAB_SAMPLES_GALTON, "galton/ramp", N_("Ramp")},
    {LAB_SAMPLES_GALTON, "galton/trap", N_("Cups")},
    {0},
};

const LabSampleBoard *lab_sample_board(const char *id)
{
    for (const LabSampleBoard *sample = lab_sample_boards; sample->id; sample++)
        if (g_str_equal(sample->id, id))
            return sample;
    return NULL;
}

GFile *lab_sample_board_file(const LabSampleBoard *sample)
{
    g_autofree char *uri = g_strdup_printf("resource://" LAB_RESOURCES "boards/%s.txt", sample->id);
    return g_file_new_for_uri(uri);
}

gboolean lab_is_shipped_sample(GFile *file, GBytes *text)
{
    g_autofree char *uri = g_file_get_uri(file);
    for (const LabSampleBoard *sample = lab_sample_boards; sample->id; sample++) {
        g_autofree char *ending = g_strdup_printf("/boards/%s.txt", sample->id);
        if (g_str_has_suffix(uri, ending)) {
            g_autoptr(GFile) built_in = lab_sample_board_file(sample);
            g_autoptr(GBytes) original = g_file_load_bytes(built_in, NULL, NULL, NULL);
            return g_bytes_equal(original, text);
        }
    }
    return FALSE;
}
