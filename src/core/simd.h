/* One loop body, compiled for any processor, for AVX2 and for AVX-512. All give the same results.
 */
#pragma once

#include <float.h>
#include <glib.h>

/* Either difference would change what a seed gives. */
G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);
G_STATIC_ASSERT(FLT_EVAL_METHOD == 0);

/* Inlined into its caller, and so compiled for the caller's instruction set. */
#define LAB_KERNEL static inline __attribute__((always_inline))

#ifdef __x86_64__
#define LAB_TARGET_AVX2 __attribute__((target("avx2,popcnt")))
#define LAB_TARGET_AVX512                                                                          \
    __attribute__((target("avx512bw,avx512dq,avx512vl,avx512vpopcntdq,popcnt")))
#else
#define LAB_TARGET_AVX2
#define LAB_TARGET_AVX512
#endif

typedef enum {
    LAB_SIMD_PORTABLE,
    LAB_SIMD_AVX2,
    LAB_SIMD_AVX512
} LabSimd;

/* Defines `static void name(parameters)`, which runs the LAB_KERNEL `name_kernel`.
 * (target_clones would do this, but crashes under ThreadSanitizer and does not link with clang 14.)
 */
#define LAB_DISPATCH(name, parameters, arguments)                                                  \
    LAB_TARGET_AVX2 static void name##_avx2 parameters                                             \
    {                                                                                              \
        name##_kernel arguments;                                                                   \
    }                                                                                              \
    LAB_TARGET_AVX512 static void name##_avx512 parameters                                         \
    {                                                                                              \
        name##_kernel arguments;                                                                   \
    }                                                                                              \
    static void name parameters                                                                    \
    {                                                                                              \
        const LabSimd simd_ = lab_simd();                                                          \
        if (simd_ == LAB_SIMD_AVX512)                                                              \
            name##_avx512 arguments;                                                               \
        else if (simd_ == LAB_SIMD_AVX2)                                                           \
            name##_avx2 arguments;                                                                 \
        else                                                                                       \
            name##_kernel arguments;                                                               \
    }

/* The best that the processor has. */
LabSimd lab_simd(void);

/* Lets a test compare the builds of each loop. Not for use while a run is under way. */
void lab_simd_limit(LabSimd best);
