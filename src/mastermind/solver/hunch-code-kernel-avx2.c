#include "mastermind/solver/hunch-code-kernel.h"

#ifdef __x86_64__

#include <immintrin.h>

/* Only these functions use AVX2, so the program still starts on any x86-64 processor. */
#define AVX2 __attribute__ ((target ("avx2")))

/* As many counters as fit in the registers beside the replies that they count. */
#define TALLY_GROUP 7
#define REPLIES_A_BYTE 8

G_STATIC_ASSERT (sizeof (__m256i) == HUNCH_BLOCK_SIZE);
G_STATIC_ASSERT (HUNCH_MAX_REPLIES % TALLY_GROUP == 0);

static inline AVX2 __m256i
load (const guint8 *bytes)
{
  return _mm256_loadu_si256 ((const __m256i *) bytes);
}

static inline AVX2 void
store (guint8 *bytes, __m256i value)
{
  _mm256_storeu_si256 ((__m256i *) bytes, value);
}

static inline AVX2 __m256i
splat (guint8 byte)
{
  return _mm256_set1_epi8 ((char) byte);
}

/* Looks each byte up in a table of sixteen. */
static inline AVX2 __m256i
look_up (__m128i table, __m256i indices)
{
  return _mm256_shuffle_epi8 (_mm256_broadcastsi128_si256 (table), indices);
}

/* A comparison yields -1 where it holds, so subtracting it counts. */
static inline AVX2 __m256i
count_equal (__m256i counts, __m256i a, __m256i b)
{
  return _mm256_sub_epi8 (counts, _mm256_cmpeq_epi8 (a, b));
}

static inline AVX2 __m256i
count_bits (__m256i bytes)
{
  const __m128i bits_in_nibble = _mm_setr_epi8 (0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  __m256i low = _mm256_and_si256 (bytes, splat (0x0f));
  __m256i high = _mm256_and_si256 (_mm256_srli_epi16 (bytes, 4), splat (0x0f));

  return _mm256_add_epi8 (look_up (bits_in_nibble, low), look_up (bits_in_nibble, high));
}

static AVX2 void
score (const HunchGuessBlock *block,
       const HunchProbe *probes,
       guint n_probes,
       guint n_pegs,
       guint8 *replies,
       gsize stride)
{
  const __m128i triangles = _mm_setr_epi8 (0, 1, 3, 6, 10, 15, 21, 0, 0, 0, 0, 0, 0, 0, 0, 0);

  for (guint row = 0; row < n_probes; row++)
    {
      __m256i black = _mm256_setzero_si256 ();
      __m256i n_pins = _mm256_setzero_si256 ();

#pragma GCC unroll 6
      for (guint peg = 0; peg < MIN (n_pegs, HUNCH_MAX_PEGS); peg++)
        {
          guint8 color = probes[row].pegs[peg];
          __m256i limit = splat (probes[row].limits[peg]);

          black = count_equal (black, load (block->pegs[peg]), splat (color));
          n_pins = _mm256_add_epi8 (n_pins, _mm256_min_epu8 (load (block->uses[color]), limit));
        }

      store (replies + row * stride, _mm256_add_epi8 (look_up (triangles, n_pins), black));
    }
}

static AVX2 void
tally (const HunchReplyRows *rows, guint block, guint8 sizes[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE])
{
  const guint8 *column = rows->replies + (gsize) block * HUNCH_BLOCK_SIZE;

  for (guint first = 0; first < rows->win; first += TALLY_GROUP)
    {
      __m256i counts[TALLY_GROUP] = { 0 };

      for (guint row = 0; row < rows->n_rows; row++)
        {
          __m256i replies = load (column + rows->rows[row] * rows->stride);

#pragma GCC unroll 7
          for (guint i = 0; i < TALLY_GROUP; i++)
            counts[i] = count_equal (counts[i], replies, splat (first + i));
        }

#pragma GCC unroll 7
      for (guint i = 0; i < TALLY_GROUP; i++)
        store (sizes[first + i], counts[i]);
    }
}

/* Counts which of the sixteen replies from first on occur, as a bit each in two bytes. */
static inline AVX2 __m256i
count_sixteen_parts (const HunchReplyRows *rows, const guint8 *column, guint first)
{
  const __m128i low_bits = _mm_setr_epi8 (1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const __m128i high_bits = _mm_slli_si128 (low_bits, REPLIES_A_BYTE);
  guint wanted = ((1U << rows->win) - 1) >> first;
  __m256i low = _mm256_setzero_si256 ();
  __m256i high = _mm256_setzero_si256 ();

  for (guint row = 0; row < rows->n_rows; row++)
    {
      __m256i replies = load (column + rows->rows[row] * rows->stride);

      /* An index with its top bit set looks up 0, and this sets it in all but our sixteen. */
      if (rows->win >= 2 * REPLIES_A_BYTE)
        replies = _mm256_adds_epu8 (_mm256_sub_epi8 (replies, splat (first)), splat (0x70));

      low = _mm256_or_si256 (low, look_up (low_bits, replies));
      high = _mm256_or_si256 (high, look_up (high_bits, replies));
    }

  return _mm256_add_epi8 (count_bits (_mm256_and_si256 (low, splat (wanted))),
                          count_bits (_mm256_and_si256 (high, splat (wanted >> REPLIES_A_BYTE))));
}

static AVX2 guint
count_parts (const HunchReplyRows *rows, guint n_blocks, guint8 *parts)
{
  /* A copy, which the compiler can see that the stores leave alone. */
  const HunchReplyRows own_rows = *rows;
  __m256i most = _mm256_setzero_si256 ();
  guint8 lanes[HUNCH_BLOCK_SIZE];
  guint8 highest = 0;

  for (gsize offset = 0; offset < (gsize) n_blocks * HUNCH_BLOCK_SIZE; offset += HUNCH_BLOCK_SIZE)
    {
      const guint8 *column = own_rows.replies + offset;
      __m256i counts = count_sixteen_parts (&own_rows, column, 0);

      if (own_rows.win > 2 * REPLIES_A_BYTE)
        counts =
            _mm256_add_epi8 (counts, count_sixteen_parts (&own_rows, column, 2 * REPLIES_A_BYTE));

      store (parts + offset, counts);
      most = _mm256_max_epu8 (most, counts);
    }

  store (lanes, most);
  for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
    highest = MAX (highest, lanes[i]);

  return highest;
}

const HunchCodeKernel *
hunch_code_kernel_get_avx2 (void)
{
  static const HunchCodeKernel kernel = { score, tally, count_parts };

  return __builtin_cpu_supports ("avx2") ? &kernel : NULL;
}

#else

const HunchCodeKernel *
hunch_code_kernel_get_avx2 (void)
{
  return NULL;
}

#endif
