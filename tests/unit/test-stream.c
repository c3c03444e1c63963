/* The generators against their authors' test vectors, and what is drawn from them. */
#include "support.h"

#include "core/simd.h"

/* From Random123's known-answer file. */
static void test_philox(void)
{
    static const struct {
        guint64 counter[4], key[2], result[4];
    } vectors[] = {
        {{0},
         {0},
         {0x16554d9eca36314c, 0xdb20fe9d672d0fdc, 0xd7e772cee186176b, 0x7e68b68aec7ba23b}},
        {{G_MAXUINT64, G_MAXUINT64, G_MAXUINT64, G_MAXUINT64},
         {G_MAXUINT64, G_MAXUINT64},
         {0x87b092c3013fe90b, 0x438c3c67be8d0224, 0x9cc7d7c69cd777b6, 0xa09caebf594f0ba0}},
        {{0x243f6a8885a308d3, 0x13198a2e03707344, 0xa4093822299f31d0, 0x082efa98ec4e6c89},
         {0x452821e638d01377, 0xbe5466cf34e90c6c},
         {0xa528f45403e61d95, 0x38c72dbd566e9788, 0xa5a1610e72fd18b5, 0x57bd43b5e52b7fe6}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(vectors); i++) {
        guint64 result[4];
        lab_philox(vectors[i].counter, vectors[i].key, result);
        g_assert_cmpmem(result, sizeof result, vectors[i].result, sizeof result);
    }
}

/* One lane at a time, the rest all zero, so that lanes which were mixed up would show. */
static void test_xoshiro(void)
{
    static const guint64 expected[] = {
        41943041U,
        58720359U,
        3588806011781223U,
        3591011842654386U,
        9228616714210784205U,
        9973669472204895162U,
        14011001112246962877U,
        12406186145184390807U,
        15849039046786891736U,
        10450023813501588000U,
    };
    for (guint lane = 0; lane < LAB_LANES; lane++) {
        LabStream stream = {{{0}}};
        guint64 words[10][LAB_LANES];
        for (guint i = 0; i < 4; i++)
            stream.state[i][lane] = i + 1;
        lab_stream_fill(&stream, words, 3UL * LAB_STREAM_STEP);
        lab_stream_fill(&stream, words + 3, 7UL * LAB_STREAM_STEP);

        for (guint step = 0; step < 10; step++)
            for (guint other = 0; other < LAB_LANES; other++)
                g_assert_cmpuint(words[step][other], ==, other == lane ? expected[step] : 0);
    }
}

static void test_streams_differ(void)
{
    static const guint32 seeds[] = {0, 1, 2, 1U << 31, G_MAXUINT32};
    static const guint64 blocks[] = {0, 1, 2, 1ULL << 32, (1ULL << 32) + 1};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint seed = 0; seed < G_N_ELEMENTS(seeds); seed++) {
        for (guint block = 0; block < G_N_ELEMENTS(blocks); block++) {
            LabStream stream;
            guint64 words[4 * LAB_LANES];
            lab_stream_start(&stream, seeds[seed], blocks[block]);
            lab_stream_fill(&stream, words, sizeof words);
            for (guint i = 0; i < G_N_ELEMENTS(words); i++)
                g_assert_true(g_hash_table_add(seen, g_memdup2(&words[i], sizeof words[i])));
        }
    }
}

static void test_bits(void)
{
    enum {
        WORDS = 1 << 18
    };
    static const LabRatio chances[] = {
        {0, 1}, {1, 1},      {1, 2},          {3, 8},
        {1, 3}, {1, 100000}, {99999, 100000}, {123456789012345677, 1000000000000000000},
    };
    g_autofree guint64 *words = g_new(guint64, WORDS);
    for (guint i = 0; i < G_N_ELEMENTS(chances); i++) {
        const double chance = lab_ratio_to_double(chances[i]), bits = 64.0 * WORDS;
        LabStream stream;
        double ones = 0;
        lab_stream_start(&stream, 1, i);
        lab_stream_bits(&stream, chances[i], words, WORDS);
        for (guint word = 0; word < WORDS; word++)
            ones += __builtin_popcountll(words[word]);
        lab_assert_near(ones, bits * chance, 4.5 * sqrt(bits * chance * (1 - chance)));
    }
}

/* 65,536 = 43,691 + 21,845, so without rejection half of the numbers would be twice as likely as
 * the others. */
static void test_uniform_has_no_bias(void)
{
    static const guint16 bounds[] = {2, 6, 1000, 43691, 65535};
    for (guint i = 0; i < G_N_ELEMENTS(bounds); i++) {
        const guint batches = 500, bound = bounds[i];
        const double expected = (double)batches * LAB_UNIFORM_BATCH / bound;
        g_autofree guint *counts = g_new0(guint, G_MAXUINT16 + 1);
        LabStream stream;
        lab_stream_start(&stream, 2, i);
        for (guint batch = 0; batch < batches; batch++) {
            guint16 numbers[LAB_UNIFORM_BATCH];
            lab_stream_uniform(&stream, bounds[i], numbers);
            for (guint n = 0; n < LAB_UNIFORM_BATCH; n++)
                counts[numbers[n]]++;
        }

        double chi_square = 0;
        for (guint n = 0; n < bound; n++)
            chi_square += (counts[n] - expected) * (counts[n] - expected) / expected;
        for (guint n = bound; n <= G_MAXUINT16; n++)
            g_assert_cmpuint(counts[n], ==, 0);
        lab_assert_near(chi_square, bound - 1, 5 * sqrt(2.0 * (bound - 1)));
    }
}

/* Below 3 x 2^30, plain scaling would make every third number twice as likely as the others. */
static void test_wide_uniform_has_no_bias(void)
{
    static const guint32 bounds[] = {3, 999999, 3U << 30};
    for (guint i = 0; i < G_N_ELEMENTS(bounds); i++) {
        const guint count = 900 * LAB_WIDE_STEP;
        g_autofree guint32 *numbers = g_new(guint32, count);
        guint cells[2][3] = {{0}};
        LabStream stream;
        lab_stream_start(&stream, 2, i);
        lab_stream_uniform_wide(&stream, bounds[i], numbers, count);
        for (guint n = 0; n < count; n++) {
            g_assert_cmpuint(numbers[n], <, bounds[i]);
            cells[0][numbers[n] % 3]++;
            cells[1][numbers[n] / (bounds[i] / 3)]++;
        }
        for (guint way = 0; way < 2; way++)
            for (guint third = 0; third < 3; third++)
                lab_assert_near(cells[way][third], count / 3.0, 5 * sqrt(count * 2 / 9.0));
    }
}

static void test_fresh_seed(void)
{
    const guint32 first = lab_fresh_seed();
    gboolean varied = FALSE;
    for (guint i = 0; i < 100; i++) {
        const guint32 seed = lab_fresh_seed();
        g_assert_cmpuint(seed, <=, 999999);
        varied |= seed != first;
    }
    g_assert_true(varied);
}

typedef struct {
    const char *name;
    void (*run)(void);
} Loop;

static void run_plain(gconstpointer loop)
{
    lab_simd_limit(LAB_SIMD_PORTABLE);
    g_assert_cmpint(lab_simd(), ==, LAB_SIMD_PORTABLE);
    ((const Loop *)loop)->run();
    lab_simd_limit(LAB_SIMD_AVX512);
}

static void run_avx2(gconstpointer loop)
{
    if (lab_simd() != LAB_SIMD_PORTABLE)
        ((const Loop *)loop)->run();
    else
        g_test_skip("this processor has no AVX2");
}

int main(int argc, char **argv)
{
    static const Loop loops[] = {
        {"xoshiro", test_xoshiro},
        {"bits", test_bits},
        {"uniform-has-no-bias", test_uniform_has_no_bias},
        {"wide-uniform-has-no-bias", test_wide_uniform_has_no_bias},
    };
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stream/philox", test_philox);
    g_test_add_func("/stream/streams-differ", test_streams_differ);
    g_test_add_func("/stream/fresh-seed", test_fresh_seed);
    for (const Loop *loop = loops; loop < loops + G_N_ELEMENTS(loops); loop++) {
        g_test_add_data_func(lab_text("/stream/plain/%s", loop->name).text, loop, run_plain);
        g_test_add_data_func(lab_text("/stream/avx2/%s", loop->name).text, loop, run_avx2);
    }
    return g_test_run();
}
