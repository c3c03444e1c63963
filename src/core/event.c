#include "core/event.h"

#include "core/error.h"
#include "core/i18n.h"

#include <string.h>

static gboolean read_end(char *text, gint64 *value)
{
    return !*g_strstrip(text) ||
           lab_parse_whole(text, -LAB_MOST_TRIALS, LAB_MOST_TRIALS, value, NULL);
}

/* Case counts only between names that differ in nothing else. */
static gboolean find_name(const LabModel *model, const char *text, guint *outcome)
{
    g_autofree char *name = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    guint alike = 0;

    for (guint i = 0; name && i < model->n_named; i++) {
        const char *shown = lab_model_name(model, i);

        if (g_ascii_strcasecmp(g_strstrip(name), model->names[i]) != 0 &&
            g_ascii_strcasecmp(name, shown) != 0)
            continue;
        *outcome = i;
        alike++;
        if (g_str_equal(name, model->names[i]) || g_str_equal(name, shown))
            return TRUE;
    }
    return alike == 1;
}

/* Where all outcomes stand apart their values mean nothing, and the label "2" may have any. */
static gboolean parse_range_of_names(const LabModel *model, const char *text, LabEvent *event,
                                     GError **error)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    guint first = 0, last = model->n_outcomes - 1;

    if (g_strv_length(ends) == 2 && (*ends[0] || *ends[1]) &&
        (!*ends[0] || find_name(model, ends[0], &first)) &&
        (!*ends[1] || find_name(model, ends[1], &last)) && first <= last) {
        *event = (LabEvent){TRUE, first, last + 1};
        return TRUE;
    }

    g_autofree char *excerpt = lab_excerpt(text, -1);

    return lab_refuse(
        error,
        _("“%s” is not one of the labels. Type a label, such as “%s”, or two in their "
          "order with .. between."),
        excerpt, lab_model_label(model, 0).text);
}

gboolean lab_event_parse(const LabModel *model, const char *text, LabEvent *event, GError **error)
{
    guint named = 0;

    if (find_name(model, text, &named)) {
        *event = (LabEvent){TRUE, named, named + 1};
        return TRUE;
    }
    if (!lab_model_has_mean(model))
        return parse_range_of_names(model, text, event, error);

    g_auto(GStrv) ends = g_strsplit(*text ? text : "..", "..", 2);
    gint64 lowest = G_MININT64, highest = G_MAXINT64;
    /* "1...5" must not be read as 1 to .5. */
    if (strstr(text, "...") || !read_end(ends[0], &lowest) ||
        !read_end(ends[ends[1] ? 1 : 0], &highest) ||
        (lowest == G_MININT64 && highest == G_MAXINT64)) {
        g_autofree char *excerpt = lab_excerpt(text, -1);
        return lab_refuse(
            error,
            _("Cannot read “%s”. Type a whole number or a range, such as 7, 7..9, 10.. or ..3."),
            excerpt);
    }
    if (lowest > highest)
        return lab_refuse(error,
                          _("A range goes from its lower end to its upper one, as in 7..9."));

    const gint64 last = model->values[model->n_outcomes - 1];
    if (model->is_open_ended && (lowest > last || (highest >= last && highest != G_MAXINT64)))
        return lab_refuse(error,
                          _("All results of %s or more are counted together, and a range cannot "
                            "split them. End it lower, or leave it open, as in “%s..”."),
                          lab_format_whole(last).text, lab_format_whole(last).text);

    *event = (LabEvent){.chosen = TRUE};
    for (guint i = 0; i < model->n_outcomes; i++) {
        event->first += model->values[i] < lowest;
        event->end += model->values[i] <= highest;
    }
    return TRUE;
}

guint64 lab_event_count(LabEvent event, const LabTally *tally)
{
    guint64 count = 0;
    for (guint i = event.first; i < event.end; i++)
        count += tally->counts[i];
    return count;
}

char *lab_event_describe(const LabModel *model, LabEvent event)
{
    if (event.first == event.end)
        return g_strdup_printf(_("%s: none that can occur"), model->outcome_title);
    const LabText first = lab_model_label(model, event.first),
                  last = lab_model_label(model, event.end - 1);
    const gboolean from_bottom = event.first == 0, to_top = event.end == model->n_outcomes;

    if (event.end - event.first == 1)
        return g_strdup_printf(_("%s: %s"), model->outcome_title, first.text);
    if (from_bottom && to_top)
        return g_strdup_printf(_("%s: any"), model->outcome_title);
    if (!lab_model_has_mean(model))
        return g_strdup_printf(event.end - event.first == 2 ? _("%s: %s or %s")
                                                            : _("%s: any from %s to %s"),
                               model->outcome_title, first.text, last.text);
    if (to_top)
        return g_strdup_printf(_("%s: at least %s"), model->outcome_title, first.text);
    if (from_bottom)
        return g_strdup_printf(_("%s: at most %s"), model->outcome_title, last.text);
    return g_strdup_printf(_("%s: %s to %s"), model->outcome_title, first.text, last.text);
}
