#include "core/version.h"

#include "config.h"
#include "core/i18n.h"
#include "core/simd.h"

#include <stdio.h>

void lab_print_version(const char *program)
{
    const char *const loops[] = {_("portable loops"), "AVX2", "AVX-512"};
    printf("%s %s (%s)\n", program, LAB_VERSION, loops[lab_simd()]);
}
