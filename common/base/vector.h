/* Vector instructions chosen at run time, and sets of small numbers held as bits. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Marks a static function to be compiled again for AVX2, FMA and POPCNT. The clones do not reach
 * into an OpenMP region, so mark a function that the region calls. On arm64 the baseline has all
 * three. Clang is trusted with clones from the release that is tested.
 */
#if defined(__x86_64__) && (!defined(__clang__) || __clang_major__ >= 22)
#define SWC_CLONES(...) __attribute__((target_clones(__VA_ARGS__, "default")))
#else
#define SWC_CLONES(...)
#endif

#if __GNUC__ >= 12 || defined(__clang__)
#define SWC_VECTORISED SWC_CLONES("arch=x86-64-v3")
#else /* Older versions know no levels. */
#define SWC_VECTORISED SWC_CLONES("avx2")
#endif

/* The same with AVX-512 too, for a function that is measured to gain by it. */
#define SWC_WIDELY_VECTORISED SWC_CLONES("avx512f", "avx2")

static inline size_t swc_bit_words(size_t bits)
{
    return (bits + 63) / 64;
}

static inline bool swc_has_bit(const uint64_t *words, size_t bit)
{
    return words[bit / 64] >> bit % 64 & 1;
}

static inline void swc_set_bit(uint64_t *words, size_t bit)
{
    words[bit / 64] |= (uint64_t)1 << bit % 64;
}

static inline void swc_clear_bit(uint64_t *words, size_t bit)
{
    words[bit / 64] &= ~((uint64_t)1 << bit % 64);
}

/* The first member from a given one on, or UINT32_MAX. */
static inline uint32_t swc_next_bit(const uint64_t *words, size_t count, uint32_t from)
{
    uint64_t mask = UINT64_MAX << from % 64;
    for (size_t i = from / 64; i < count; i++, mask = UINT64_MAX)
        if (words[i] & mask)
            return (uint32_t)(i * 64) + (uint32_t)__builtin_ctzll(words[i] & mask);
    return UINT32_MAX;
}

static inline size_t swc_count_shared_bits(const uint64_t *x, const uint64_t *y, size_t words)
{
    size_t count = 0;
    for (size_t i = 0; i < words; i++)
        count += (size_t)__builtin_popcountll(x[i] & y[i]);
    return count;
}
