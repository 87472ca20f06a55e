/* A weighted network judged pair by pair (Yong et al. 2012; Zhang et al. 2004). */
#pragma once

#include "core/folds.h"
#include "core/sets.h"

/* The state after all pairs of this weight or more have entered. NaN where undefined. */
struct swc_pair_point {
    double score, recall, precision, fpr;
    double coverage; /* The share of the test complexes that hold one of those pairs. */
};

/* The first point is before any pair. The last, of score 0, adds those that the network lacks. */
struct swc_pair_curve {
    SWC_ARRAY_OF(struct swc_pair_point);
    double positives, negatives;
};

struct swc_pair_settings {
    struct swc_set proteome;
    struct swc_folds folds;
    size_t max_pairs;
};

/*
 * Only pairs of the proteome and of the chosen fold count, and none within a known complex. Those
 * within a test complex are positive, in the network or not, and all others negative. A fold is
 * taken to have its even share of all pairs, since counting them would be quadratic. Pairs of one
 * weight enter together, and a point within a run that finds no positive is left out.
 * All three inputs share one dictionary. Cost: a sort of the edges, and the complexes' pairs.
 */
struct swc_pair_curve swc_pair_curve(const struct swc_edges *edges, const struct swc_sets *test,
                                     const struct swc_sets *known,
                                     struct swc_pair_settings settings);

/* Each rise in recall times the precision there, over the pairs of the network. */
double swc_pair_auc(const struct swc_pair_curve *curve);

/*
 * Average precision. The positives are the pairs that count within test complexes of at most 30
 * members, so that no one complex supplies most of them. The edges among their proteins are ranked,
 * less those that only a larger test complex holds.
 */
double swc_pair_ap(const struct swc_edges *edges, const struct swc_sets *test,
                   const struct swc_sets *known, struct swc_pair_settings settings);

/* At the first point with that recall; NaN if the network's pairs do not reach it. */
double swc_precision_at(const struct swc_pair_curve *curve, double recall);

/* These join the points by straight lines. */
double swc_roc_auc(const struct swc_pair_curve *curve);
double swc_tpr_at(const struct swc_pair_curve *curve, double fpr);

enum { SWC_DEFAULT_MAX_PAIRS = 50000000 };

#define SWC_MAX_PAIRS_OPTION(target) \
    {"max-pairs", 0, "N", "refuse complexes with more pairs in all", .count = (target), .least = 1}

/*
 * The distinct pairs within the sets, sorted, of weight 1. Fails past the limit, repeats included.
 */
struct swc_edges swc_co_complex_pairs(const struct swc_sets *sets, size_t max_pairs);
