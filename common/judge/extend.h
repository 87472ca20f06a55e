#pragma once

#include "core/sets.h"

struct swc_candidate {
    swc_protein protein;
    uint32_t links; /* How many members it is paired with. */
    double score;
};

struct swc_candidates {
    SWC_ARRAY_OF(struct swc_candidate);
};

/*
 * For each set, the `top` best of the proteins that are paired with a member and are none
 * themselves. A candidate scores its mean weight to all members; ties by name. The sets are in the
 * network's dictionary. Cost: the members' links, and sorting the candidates.
 */
struct swc_candidates *swc_extend(const struct swc_sets *sets, const struct swc_network *network,
                                  size_t top);
