/* GMP's numbers, freed at the end of their scope with g_auto. */
#pragma once

#include <glib.h>
#include <gmp.h>

/* Counts and ratios go to GMP as longs. */
G_STATIC_ASSERT(sizeof(long) == sizeof(gint64));

typedef __mpz_struct LabInteger;
typedef __mpq_struct LabRational;
typedef __mpf_struct LabFloat;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabInteger, mpz_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabRational, mpq_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LabFloat, mpf_clear)

/* Enough that a product of 10,000 factors keeps far more than the 17 digits of a double. */
enum {
    LAB_FLOAT_BITS = 128
};
