/* What is remembered of a PIN: "6???" has one known digit and three forgotten ones. */
#pragma once

#include "core/format.h"
#include "core/settings.h"

enum {
    LAB_PIN_LONGEST = 16,
    LAB_PIN_MOST_FORGOTTEN = 12
};

extern const LabSettingType lab_type_pattern;

guint lab_pattern_forgotten(const char *pattern);

/* The pattern with the digits of `number`, leading zeros included, in the place of its ?s. */
LabText lab_pattern_fill(const char *pattern, guint64 number);
