#pragma once

#include "core/network.h"

struct swc_adjustcd_settings {
    size_t rounds;
    double min_score; /* Only pairs above it are kept. */
    bool level2;      /* Score the pairs that are not linked but share a neighbour. */
    bool cd_distance;
};

/*
 * Iterative AdjustCD (Liu, Wong and Chua 2009). In each round a pair scores the weight of its links
 * to shared neighbours over the weight of all its links, where a protein counts for at least half
 * the mean protein. CD-distance (Brun et al. 2003) is the same in one round, with no such floor and
 * with each protein its own neighbour. Cost: for each link and round, the smaller degree of its
 * ends; for level 2, the sum of the squared degrees.
 *
 * The first round uses the network's weights, which are overwritten. Returns the number of pairs
 * not kept; at level 2 that leaves out those at 0.
 */
size_t swc_adjustcd(struct swc_network *network, struct swc_adjustcd_settings settings,
                    struct swc_edge_sink sink);
