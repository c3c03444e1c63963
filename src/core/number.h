/* Numbers as people type them, read exactly. */
#pragma once

#include <glib.h>

/* In lowest terms, with both parts at most 10^18. */
typedef struct {
    guint64 numerator;
    guint64 denominator;
} LabRatio;

/* 1000000, 1,000,000, 1_000_000, 1 000 000 or 1e6, from `lowest` to `highest`. */
gboolean lab_parse_whole(const char *text, gint64 lowest, gint64 highest, gint64 *whole,
                         GError **error);

/* 1/3, 0.25, .25, 0,25, 1e-10 or 25%, from 0 to 1. */
gboolean lab_parse_probability(const char *text, LabRatio *probability, GError **error);

/* 2, 1.5, 1,5 or 3/2, above 0 and up to `highest`. */
gboolean lab_parse_length(const char *text, gint64 highest, LabRatio *length, GError **error);

static inline guint lab_common_factor(guint one, guint other)
{
    return other == 0 ? one : lab_common_factor(other, one % other);
}

static inline double lab_ratio_to_double(LabRatio ratio)
{
    return (double)ratio.numerator / (double)ratio.denominator;
}
