#pragma once

#include "core/pairs.h"

struct swc_tie {
    double weight;
    size_t count, kept; /* Of the pairs at the cut's weight. */
};

/*
 * Keeps the k heaviest edges, heaviest first. Equal weights go by a fixed hash of the two names, so
 * that a cut through them favours no part of the alphabet. Cost: linear, plus sorting k edges.
 */
struct swc_tie swc_keep_top(struct swc_edges *edges, size_t k);
