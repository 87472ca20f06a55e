#pragma once

#include "learn/patterns.h"

/*
 * The probabilistic decision tree of Zhang et al. 2004. Where a share q of all M pairs is positive,
 * a node of n pairs has p = (positives + q) / (n + 1), and splits where the entropy of p falls
 * most. The tree grows fully and is pruned from the leaves up by BIC: a subtree of K leaves stays
 * if it lowers the deviance by (K - 1) ln M. Cost: a pass over the patterns for each level.
 */
struct swc_model swc_train_tree(const struct swc_patterns *patterns);

struct swc_merit {
    const char *source;
    double cut;       /* NaN if the source cannot part the pairs. */
    double reduction; /* Of the entropy, in bits. */
};

/* The best split of the root by each source: best first, ties by name. The caller frees them. */
struct swc_merit *swc_rank_sources(const struct swc_patterns *patterns,
                                   const struct swc_composite *composite);
