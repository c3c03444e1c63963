/* One loop body, compiled twice: for AVX2 and for any processor. Both give the same results. */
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
#else
#define LAB_TARGET_AVX2
#endif

/* Defines `static void name(parameters)`, which runs the LAB_KERNEL `name_kernel`.
 * (target_clones would do this, but crashes under ThreadSanitizer and does not link with clang 14.)
 */
#define LAB_DISPATCH(name, parameters, arguments)                                                  \
    LAB_TARGET_AVX2 static void name##_avx2 parameters                                             \
    {                                                                                              \
        name##_kernel arguments;                                                                   \
    }                                                                                              \
    static void name parameters                                                                    \
    {                                                                                              \
        if (lab_simd_uses_avx2())                                                                  \
            name##_avx2 arguments;                                                                 \
        else                                                                                       \
            name##_kernel arguments;                                                               \
    }

gboolean lab_simd_uses_avx2(void);

/* Lets a test compare the two builds of each loop. Not for use while a run is under way. */
void lab_simd_allow_avx2(gboolean allowed);
