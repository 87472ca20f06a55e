#pragma once

#include "base/memory.h"

#include <stdint.h>

struct swc_offer {
    uint32_t column;
    double weight; /* Above 0. */
};

struct swc_offers {
    SWC_ARRAY_OF(struct swc_offer);
};

/*
 * The weight of the heaviest one-to-one matching of rows to the columns that they are offered:
 * the Hungarian method, by shortest augmenting paths over the offers alone. Cost: the offers, and
 * at worst the cube of the largest number of rows that compete with each other.
 */
double swc_heaviest_matching(const struct swc_offers *rows, size_t row_count, size_t column_count);
