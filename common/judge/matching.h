#pragma once

#include "base/memory.h"

#include <stdint.h>

struct swc_bid {
    uint32_t column;
    double weight; /* Above 0. */
};

struct swc_bids {
    SWC_ARRAY_OF(struct swc_bid);
};

/*
 * The weight of the heaviest one-to-one matching of rows to the columns that they bid for:
 * the Hungarian method, by shortest augmenting paths over the bids alone. Cost: the bids, and
 * at worst the cube of the largest number of rows that compete with each other.
 */
double swc_heaviest_matching(const struct swc_bids *rows, size_t row_count, size_t column_count);
