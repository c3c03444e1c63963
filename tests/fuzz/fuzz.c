/* The way in for libFuzzer, to the target that LAB_FUZZ_TARGET names. */
#include "targets.h"

#include <stdint.h>

// NOLINTNEXTLINE(readability-identifier-naming)
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const LabFuzzTarget *target = lab_fuzz_targets;
    static gboolean found;

    while (!found && target->name && g_strcmp0(target->name, g_getenv("LAB_FUZZ_TARGET")) != 0)
        target++;
    found = TRUE;
    g_assert_nonnull(target->name);
    target->try_text((const char *)bytes, length);
    return 0;
}
