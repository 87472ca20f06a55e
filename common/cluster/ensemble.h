#pragma once

#include "core/sets.h"

struct swc_ensemble_settings {
    size_t trees, min_size, max_size, seed;
    double noise; /* The standard deviation of a pair's own noise, in log-odds. */
    bool smoothing, attaching;
    double max_steps;
};

/*
 * Clusters that persist. Each tree is the average linkage of the network after noise has been added
 * to its log-odds and its weights have been smoothed. A node persists from the mean weight at which
 * it forms down to that at which it merges; its support is that span, averaged over the trees,
 * which is the chance that it is a cluster of a random tree cut at a random height.
 *
 * A tree gives a shared subunit to one complex only, so each node then takes in the outsiders that
 * are bound to it nearly as tightly as its members are, at three levels that split its support.
 *
 * Returns distinct sets, scored by their support. Cost: per tree, that of smoothing and of linkage.
 */
struct swc_sets swc_ensemble(const struct swc_network *network,
                             struct swc_ensemble_settings settings);
