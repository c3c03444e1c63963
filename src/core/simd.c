#include "core/simd.h"

static gboolean avx2_allowed = TRUE;

gboolean lab_simd_uses_avx2(void)
{
#ifdef __x86_64__
    return avx2_allowed && __builtin_cpu_supports("avx2");
#else
    return FALSE;
#endif
}

void lab_simd_allow_avx2(gboolean allowed)
{
    avx2_allowed = allowed;
}
