#include "draw/sample-bins.h"

#include "core/i18n.h"

#include <math.h>

void lab_sample_bins_clear(LabSampleBins *bins)
{
    g_clear_pointer(&bins->samples, lab_samples_free);
    g_clear_pointer(&bins->counts, g_array_unref);
}

LabSampleBins lab_sample_bins_new(LabSamples *samples)
{
    const guint64 first = samples->sorted[0],
                  span = samples->sorted[samples->count - 1] - first + 1;
    const guint64 most_bins = (guint64)CLAMP(2 * sqrt(samples->count), 10, 50);
    const LabSampleBins bins = {samples, first, (span + most_bins - 1) / most_bins,
                                g_array_new(FALSE, TRUE, sizeof(guint))};
    g_array_set_size(bins.counts, (guint)((span - 1) / bins.width + 1));
    for (guint i = 0; i < samples->count; i++)
        g_array_index(bins.counts, guint, (samples->sums[i] - first) / bins.width)++;
    return bins;
}

double lab_sample_bins_value(const LabSampleBins *bins, guint bin, double offset)
{
    const double sum = (double)(bins->first + bin * bins->width) + offset;
    return lab_gauge_value(&bins->samples->gauge, sum / (double)bins->samples->size);
}

static LabInterval between(double one, double other)
{
    return (LabInterval){fmin(one, other), fmax(one, other)};
}

LabInterval lab_sample_bins_edges(const LabSampleBins *bins, guint bin)
{
    return between(lab_sample_bins_value(bins, bin, -0.5),
                   lab_sample_bins_value(bins, bin, (double)bins->width - 0.5));
}

double lab_samples_centre(const LabSamples *samples)
{
    const guint64 middle = samples->sorted[samples->count / 2];
    if (!isnan(samples->truth))
        return samples->truth;
    return (double)(isfinite(lab_gauge_value(&samples->gauge, 0)) ? middle : MAX(middle, 1)) /
           (double)samples->size;
}

LabInterval lab_sample_bins_drawn_edges(const LabSampleBins *bins, guint bin)
{
    const LabSamples *samples = bins->samples;
    const double half = (double)bins->width / (double)samples->size / 2,
                 middle = lab_sample_bins_value(bins, bin, ((double)bins->width - 1) / 2);
    const double usual = fabs(lab_gauge_value(&samples->gauge, lab_samples_centre(samples) + half) -
                              lab_gauge_value(&samples->gauge, lab_samples_centre(samples)));
    const LabInterval edges = lab_sample_bins_edges(bins, bin);
    return (LabInterval){fmax(edges.low, middle - usual), fmin(edges.high, middle + usual)};
}

LabText lab_sample_range_name(const LabGauge *gauge, LabInterval values, double precision)
{
    if (!isfinite(values.low))
        return lab_text("%s", _("No estimate"));

    const LabText low = lab_gauge_format(gauge, values.low, precision);
    return !isfinite(values.high) ? lab_text(_("%s or more"), low.text)
           : values.low == values.high
               ? low
               : lab_text(_("%s to %s"), low.text,
                          lab_gauge_format(gauge, values.high, precision).text);
}

LabText lab_sample_bins_name(const LabSampleBins *bins, guint bin)
{
    const LabInterval edges = lab_sample_bins_edges(bins, bin);
    return lab_sample_range_name(&bins->samples->gauge,
                                 between(lab_sample_bins_value(bins, bin, 0),
                                         lab_sample_bins_value(bins, bin, (double)bins->width - 1)),
                                 isfinite(edges.high) ? edges.high - edges.low : 0);
}
