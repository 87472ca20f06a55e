#pragma once

#include "core/sets.h"

/*
 * F-grand, the k-clique measure of Drew et al. 2017. Clusters are cut down to the proteins of the
 * references. For each k from 2 to the size of the largest, precision is the share of the clusters'
 * distinct k-subsets that lie inside a reference, not counting those that lie only inside a known
 * complex, and recall is the share of the references' that lie inside a cluster. F-grand is the
 * mean of their harmonic means, or NaN if there is no k.
 *
 * A share is exact up to 10,000 subsets, and otherwise estimated from at least about that many,
 * drawn from a fixed seed. The lists share one dictionary in name order; their order is immaterial.
 * Cost: the overlaps, and some tens of thousands of short walks.
 */
double swc_f_grand(const struct swc_sets *clusters, const struct swc_sets *references,
                   const struct swc_sets *known);
