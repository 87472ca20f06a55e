/* Seeded random numbers and fixed hashes, both from SplitMix64 (Steele, Lea and Flood 2014). */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { SWC_DEFAULT_SEED = 1 };

struct swc_random {
    uint64_t state;
};

static inline uint64_t swc_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/* The same on every machine, so results may depend on it. */
static inline uint64_t swc_hash_text(const char *text, size_t length)
{
    uint64_t hash = length, word = 0;
    for (size_t i = 0; i < length; i++) {
        word = word << 8 | (unsigned char)text[i];
        if (i % 8 == 7 && i + 1 < length)
            hash = swc_mix(hash ^ word);
    }
    return swc_mix(hash * 0x9e3779b97f4a7c15 ^ word);
}

/* Each task takes its own stream, so that results do not depend on which thread runs it. */
static inline struct swc_random swc_random_stream(uint64_t seed, uint64_t task)
{
    return (struct swc_random){swc_mix(swc_mix(seed + 1) + task)};
}

static inline uint64_t swc_random_bits(struct swc_random *random)
{
    return swc_mix(random->state += 0x9e3779b97f4a7c15);
}

/* Uniform on [0, 1). */
static inline double swc_random_unit(struct swc_random *random)
{
    return (double)(swc_random_bits(random) >> 11) * 0x1p-53;
}

/* Uniform on 0 .. bound - 1. */
static inline size_t swc_random_below(struct swc_random *random, size_t bound)
{
    return (size_t)(swc_random_unit(random) * (double)bound);
}

/* Normal, with mean 0 and variance 1 (Box and Muller 1958). */
double swc_random_normal(struct swc_random *random);

/* The numbers 0 .. count - 1 in random order, newly allocated. */
size_t *swc_random_order(struct swc_random *random, size_t count);
