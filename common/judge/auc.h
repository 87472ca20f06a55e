#pragma once

#include "core/sets.h"

/* The state after all clusters of this score or more have entered. */
struct swc_curve_point {
    double score, recall, precision; /* Precision is NaN while every cluster has been excused. */
    double right, wrong;             /* Clusters so far. */
};

struct swc_curve {
    SWC_ARRAY_OF(struct swc_curve_point);
    double area; /* NaN if there is no complex to find. */
};

struct swc_auc_settings {
    double match;    /* The Jaccard index from which a cluster matches a complex. */
    size_t min_size; /* Smaller clusters are left out, and smaller test complexes count as known. */
    bool strict;
};

/*
 * Precision and recall down a ranking (Yong et al. 2012). A cluster is right if it matches a test
 * complex, excused if it matches only a known one, and wrong otherwise. The area is the sum of each
 * rise in recall times the precision there; clusters of one score enter together.
 *
 * The strict form counts test complexes that resemble a known one as known, and lets each complex
 * credit or excuse one cluster only: a cluster claims its best match that is still free, ties by
 * members. Cost: the overlaps between clusters and complexes.
 *
 * The three lists share one dictionary in name order, and the clusters are sorted, best first.
 */
struct swc_curve swc_complex_curve(const struct swc_sets *clusters, const struct swc_sets *test,
                                   const struct swc_sets *known, struct swc_auc_settings settings);
