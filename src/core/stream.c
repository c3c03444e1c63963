#include "core/stream.h"

#include "core/simd.h"

#include <Random123/philox.h>
#include <string.h>

/* The lanes are kept as two AVX2-sized halves, because gcc spills wider vectors to memory. */
typedef guint64 Vector __attribute__((vector_size(32)));
enum {
    HALVES = LAB_STREAM_STEP / sizeof(Vector),
    HALF_LANES = LAB_LANES / HALVES
};

typedef struct {
    Vector s0, s1, s2, s3;
} Generator;

LAB_KERNEL void load(Generator *generator, const LabStream *stream, gsize half)
{
    memcpy(&generator->s0, &stream->state[0][half * HALF_LANES], sizeof(Vector));
    memcpy(&generator->s1, &stream->state[1][half * HALF_LANES], sizeof(Vector));
    memcpy(&generator->s2, &stream->state[2][half * HALF_LANES], sizeof(Vector));
    memcpy(&generator->s3, &stream->state[3][half * HALF_LANES], sizeof(Vector));
}

LAB_KERNEL void store(const Generator *generator, LabStream *stream, gsize half)
{
    const Vector state[4] = {generator->s0, generator->s1, generator->s2, generator->s3};
    for (int i = 0; i < 4; i++)
        memcpy(&stream->state[i][half * HALF_LANES], &state[i], sizeof(Vector));
}

/* xoshiro256++, by David Blackman and Sebastiano Vigna. */
LAB_KERNEL void next(Generator *generator, Vector *result)
{
    const Vector sum = generator->s0 + generator->s3;
    const Vector shifted = generator->s1 << 17;
    *result = ((sum << 23) | (sum >> 41)) + generator->s0;
    generator->s2 ^= generator->s0;
    generator->s3 ^= generator->s1;
    generator->s1 ^= generator->s2;
    generator->s0 ^= generator->s3;
    generator->s2 ^= shifted;
    generator->s3 = (generator->s3 << 45) | (generator->s3 >> 19);
}

void lab_philox(const guint64 counter[4], const guint64 key[2], guint64 result[4])
{
    const philox4x64_ctr_t counter_words = {{counter[0], counter[1], counter[2], counter[3]}};
    const philox4x64_key_t key_words = {{key[0], key[1]}};
    const philox4x64_ctr_t words = philox4x64(counter_words, key_words);
    memcpy(result, words.v, sizeof words.v);
}

void lab_stream_start(LabStream *stream, guint32 seed, guint64 block)
{
    for (guint lane = 0; lane < LAB_LANES; lane++) {
        guint64 state[4];
        lab_philox((const guint64[]){block, lane, 0, 0}, (const guint64[]){seed, 0}, state);
        for (int i = 0; i < 4; i++)
            stream->state[i][lane] = state[i];
    }
}

LAB_KERNEL void fill_kernel(LabStream *stream, guint8 *buffer, gsize size)
{
    Generator low, high;
    load(&low, stream, 0);
    load(&high, stream, 1);
    for (gsize at = 0; at < size; at += LAB_STREAM_STEP) {
        Vector words;
        next(&low, &words);
        memcpy(buffer + at, &words, sizeof words);
        next(&high, &words);
        memcpy(buffer + at + sizeof words, &words, sizeof words);
    }
    store(&low, stream, 0);
    store(&high, stream, 1);
}
LAB_DISPATCH(fill, (LabStream * stream, guint8 *buffer, gsize size), (stream, buffer, size))

void lab_stream_fill(LabStream *stream, void *buffer, gsize size)
{
    g_assert(size % LAB_STREAM_STEP == 0);
    fill(stream, buffer, size);
}

/* Each bit position holds its own random number in [0, 1), drawn one binary digit at a time.
 * The first digit that differs from the chance's digit decides whether it is below the chance. */
LAB_KERNEL void compare_digit(Generator *generator, guint64 digit, Vector *tied, Vector *below)
{
    Vector drawn;
    next(generator, &drawn);
    const Vector decided = *tied & (drawn ^ digit);
    *below |= decided & digit;
    *tied ^= decided;
}

LAB_KERNEL gboolean any_bit(const Vector *low, const Vector *high)
{
    const Vector both = *low | *high;
    return (both[0] | both[1] | both[2] | both[3]) != 0;
}

LAB_KERNEL void bits_kernel(LabStream *stream, LabRatio chance, guint64 *words, guint n_words)
{
    /* Among 512 positions a tie nearly always lasts this long, so looking sooner is wasted work. */
    enum {
        DIGITS_UNCHECKED = 10
    };
    Generator low, high;
    load(&low, stream, 0);
    load(&high, stream, 1);
    for (guint at = 0; at < n_words; at += LAB_LANES) {
        Vector below_low = {0}, below_high = {0};
        Vector tied_low = ~below_low, tied_high = ~below_high;
        guint64 remainder = chance.numerator;
        guint digits = 0;
        do {
            remainder *= 2;
            const guint64 digit = remainder >= chance.denominator ? G_MAXUINT64 : 0;
            remainder -= chance.denominator & digit;
            compare_digit(&low, digit, &tied_low, &below_low);
            compare_digit(&high, digit, &tied_high, &below_high);
        } while (remainder != 0 && (++digits < DIGITS_UNCHECKED || any_bit(&tied_low, &tied_high)));
        memcpy(words + at, &below_low, sizeof(Vector));
        memcpy(words + at + HALF_LANES, &below_high, sizeof(Vector));
    }
    store(&low, stream, 0);
    store(&high, stream, 1);
}
LAB_DISPATCH(bits, (LabStream * stream, LabRatio chance, guint64 *words, guint n_words),
             (stream, chance, words, n_words))

void lab_stream_bits(LabStream *stream, LabRatio chance, guint64 *words, guint n_words)
{
    g_assert(n_words % LAB_LANES == 0);
    bits(stream, chance, words, n_words);
}

/* Lemire's method: the high half of random x bound, unless the low half is one of the few values
 * that would make some results more likely than others. */
LAB_KERNEL guint16 scale_one(guint16 random, guint16 bound, guint16 excess, guint16 *number)
{
    *number = (guint16)(((guint32)random * bound) >> 16);
    return (guint16)((guint32)random * bound) < excess;
}

enum {
    FLAG_BITS = 16,
    FLAG_WORDS = LAB_UNIFORM_BATCH / FLAG_BITS
};

/* Bit b of flags[i] says that numbers[b x FLAG_WORDS + i] must be drawn again. */
LAB_KERNEL void scale_kernel(guint16 *restrict numbers, guint16 *restrict flags, guint16 bound,
                             guint16 excess)
{
    for (gsize bit = FLAG_BITS; bit-- > 0;) {
        guint16 *row = numbers + bit * FLAG_WORDS;
        for (gsize i = 0; i < FLAG_WORDS; i++)
            flags[i] = (guint16)(2 * flags[i] + scale_one(row[i], bound, excess, &row[i]));
    }
}
LAB_DISPATCH(scale, (guint16 * numbers, guint16 *flags, guint16 bound, guint16 excess),
             (numbers, flags, bound, excess))

void lab_stream_uniform(LabStream *stream, guint16 bound, guint16 *numbers)
{
    const guint16 excess = (guint16)(65536U % bound);
    union {
        _Alignas(64) guint16 narrow[FLAG_WORDS];
        guint64 wide[FLAG_WORDS / 4];
    } flags = {{0}};
    guint16 spare[LAB_STREAM_STEP / sizeof(guint16)];
    guint n_spare = 0;

    lab_stream_fill(stream, numbers, LAB_UNIFORM_BATCH * sizeof *numbers);
    scale(numbers, flags.narrow, bound, excess);
    for (gsize word = 0; word < G_N_ELEMENTS(flags.wide); word++) {
        for (guint64 rejected = flags.wide[word]; rejected != 0;) {
            const gsize bit = (gsize)__builtin_ctzll(rejected);
            if (n_spare == 0) {
                lab_stream_fill(stream, spare, sizeof spare);
                n_spare = G_N_ELEMENTS(spare);
            }
            if (!scale_one(spare[--n_spare], bound, excess,
                           &numbers[bit % FLAG_BITS * FLAG_WORDS + 4 * word + bit / FLAG_BITS]))
                rejected &= rejected - 1;
        }
    }
}

/* Lemire's method again. Few numbers are rejected, so this only says whether any was. */
LAB_KERNEL void scale_wide_kernel(const guint32 *restrict random, guint32 bound,
                                  guint32 *restrict numbers, guint32 *lowest_rest)
{
    guint32 lowest = G_MAXUINT32;
    for (gsize i = 0; i < LAB_WIDE_STEP; i++) {
        numbers[i] = (guint32)(((guint64)random[i] * bound) >> 32);
        lowest = MIN(lowest, random[i] * bound);
    }
    *lowest_rest = lowest;
}
LAB_DISPATCH(scale_wide,
             (const guint32 *random, guint32 bound, guint32 *numbers, guint32 *lowest_rest),
             (random, bound, numbers, lowest_rest))

void lab_stream_uniform_wide(LabStream *stream, guint32 bound, guint32 *numbers, guint count)
{
    const guint32 excess = -bound % bound;
    g_assert(count % LAB_WIDE_STEP == 0);
    for (guint at = 0; at < count; at += LAB_WIDE_STEP) {
        _Alignas(64) guint32 random[LAB_WIDE_STEP];
        guint32 lowest_rest = 0;
        lab_stream_fill(stream, random, sizeof random);
        scale_wide(random, bound, numbers + at, &lowest_rest);
        for (guint i = 0; lowest_rest < excess && i < LAB_WIDE_STEP; i++)
            if (random[i] * bound < excess)
                numbers[at + i] = (guint32)lab_stream_between(stream, 0, bound - 1);
    }
}

gint64 lab_stream_between(LabStream *stream, gint64 lowest, gint64 highest)
{
    const guint64 count = (guint64)(highest - lowest) + 1;
    guint64 words[LAB_LANES];
    do
        lab_stream_fill(stream, words, sizeof words);
    while (words[0] < -count % count);
    return lowest + (gint64)(words[0] % count);
}

guint32 lab_fresh_seed(void)
{
    return (guint32)g_random_int_range(0, 1000000);
}
