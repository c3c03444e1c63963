#include "core/simd.h"

static LabSimd limit = LAB_SIMD_AVX512;

LabSimd lab_simd(void)
{
#ifdef __x86_64__
    /* Asking for its population count passes over the first AVX-512 processors, which slow down. */
    if (limit >= LAB_SIMD_AVX512 && __builtin_cpu_supports("avx512vpopcntdq") &&
        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl"))
        return LAB_SIMD_AVX512;
    if (limit >= LAB_SIMD_AVX2 && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("popcnt"))
        return LAB_SIMD_AVX2;
#endif
    return LAB_SIMD_PORTABLE;
}

void lab_simd_limit(LabSimd best)
{
    limit = best;
}
